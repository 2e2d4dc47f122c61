// A line with round ends and smooth edges, or a piece of the atlas.

in vec4 shape;
in vec4 color;

uniform sampler2D atlas;

out vec4 result;

void main() {
    float away = length(vec2(max(abs(shape.x) - shape.z, 0.0), shape.y));
    float ink = texture(atlas, shape.xy / vec2(textureSize(atlas, 0))).a;
    float cover = shape.w < 0.0 ? ink : clamp(shape.w + 0.5 - away, 0.0, 1.0);
    result = vec4(color.rgb, 1.0) * color.a * cover;
}
