// A wireframe's line, in its shape's hue and light enough to read on the dark backdrop.

flat in vec4 paint;
flat in float dimming;

out vec4 result;

void main() {
    result = vec4(mix(paint.rgb * 0.7 + 0.15, vec3(0.04), sqrt(dimming)), 0.0);
}
