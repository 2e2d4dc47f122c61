// For shadow maps, which keep only the depth.

flat in vec4 paint;
flat in float dimming;

#pragma include paint.glsl

void main() {
#ifdef CUTOUT
    surfaceColor();
    if (isCutOut) {
        discard;
    }
#endif
}
