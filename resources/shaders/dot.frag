// A dot, which its vertex has shaded. A software renderer would shade 16 pixels for each.

flat in vec4 dotLight;

out vec4 result;

void main() {
    result = dotLight;
}
