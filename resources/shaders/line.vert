// Places one end of a line in the scene. Positions are relative to the pass's origin.

in vec3 vertexPosition;
in vec3 vertexLight;

uniform mat4 toClip;

flat out vec3 light;

void main() {
    gl_Position = toClip * vec4(vertexPosition, 1.0);
    light = vertexLight;
}
