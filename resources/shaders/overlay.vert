// A corner of something flat: see ui/viewport/overlay/OverlayGeometry.h.

in vec3 vertexPosition;
in vec4 vertexShape;
in vec4 vertexColor;

uniform vec2 targetSize;

out vec4 shape;
out vec4 color;

void main() {
    shape = vertexShape;
    color = vertexColor;
    gl_Position = vec4((vertexPosition.xy / targetSize - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
}
