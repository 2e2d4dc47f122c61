// A wireframe's line, in its shape's hue and light enough to read on the dark backdrop.

flat in vec4 paint;

out vec4 result;

void main() {
    result = vec4(paint.rgb * 0.7 + 0.15, 0.0);
}
