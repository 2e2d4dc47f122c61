// Which outline a pixel lies within, and whether that is of the selection or of another person's.

flat in float outlineId;

out vec4 result;

void main() {
#ifdef IN_FRONT
    result = vec4(outlineId, 1.0, 0.0, 1.0);
#elif defined(TINTED)
    result = vec4(outlineId, 0.0, 1.0, 1.0);
#else
    result = vec4(outlineId, 0.0, 0.0, 1.0);
#endif
}
