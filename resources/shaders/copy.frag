// Shows a texture, stretched over the target.

in vec2 spot;

uniform sampler2D source;

out vec4 result;

void main() {
    result = texture(source, spot);
}
