// A see-through face or edge, of one premultiplied colour that no light changes.

flat in vec4 light;

out vec4 result;

void main() {
    result = light;
}
