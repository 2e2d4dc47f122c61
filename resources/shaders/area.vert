// A rectangle of the target, for the passes that work pixel by pixel.

in vec3 vertexPosition;

// Left, bottom, right and top in clip space.
uniform vec4 area;

// From 0 to 1 across the whole target.
out vec2 spot;

void main() {
    vec2 corner = mix(area.xy, area.zw, vertexPosition.xy);
    spot = corner * 0.5 + 0.5;
    gl_Position = vec4(corner, 1.0, 1.0);
}
