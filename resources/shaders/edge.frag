// An edge over a shaded shape: dark, but not so dark that it is lost on a black one.

flat in vec4 paint;

uniform vec3 edgeLight;

out vec4 result;

void main() {
    result = vec4(edgeLight, 1.0) * 0.85 * paint.a;
}
