// Places one corner of a collider's face or edge. Positions are relative to the pass's origin.

in vec3 vertexPosition;

uniform mat4 toClip;
// The eye, or with a w of 0 the way to it, times the share of that way which a corner is brought along.
uniform vec4 colliderLift;

out float height;

void main() {
    gl_Position = toClip * vec4(vertexPosition * (1.0 - colliderLift.w) + colliderLift.xyz, 1.0);
    height = vertexPosition.y;
}
