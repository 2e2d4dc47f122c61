// A collider's face or edge, of one premultiplied colour, up to the cut-away.

in float height;

uniform vec4 colliderLight;
uniform float colliderTop;

out vec4 result;

void main() {
    if (height > colliderTop) {
        discard;
    }
    result = colliderLight;
}
