// Places one corner of a volume's face or edge. Positions are relative to the pass's origin.

in vec3 vertexPosition;
in vec4 vertexLight;

uniform mat4 toClip;

flat out vec4 light;

void main() {
    gl_Position = toClip * vec4(vertexPosition, 1.0);
    light = vertexLight;
}
