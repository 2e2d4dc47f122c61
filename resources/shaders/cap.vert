// A corner of the face that closes a solid where the view is cut away, relative to the pass's origin.

in vec3 vertexPosition;

uniform mat4 toClip;

void main() {
    gl_Position = toClip * vec4(vertexPosition, 1.0);
}
