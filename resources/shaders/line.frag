// A line in the scene, of one colour that no light or corner changes.

flat in vec3 light;

out vec4 result;

void main() {
    result = vec4(light, 0.0);
}
