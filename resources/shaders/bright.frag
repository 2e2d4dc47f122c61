// A small copy of only the light that is too bright to show, for the halo around it.

in vec2 spot;

uniform sampler2D source;
uniform vec2 stride;
uniform float gain;

out vec4 result;

vec3 excess(vec2 at) {
    vec3 light = texture(source, at).rgb * gain;
    float peak = max(max(light.r, light.g), max(light.b, 1e-6));
    return light / peak * clamp(peak - 1.4, 0.0, 8.0);
}

void main() {
    vec2 other = vec2(stride.x, -stride.y);
    result.rgb = (excess(spot + stride) + excess(spot - stride) + excess(spot + other) + excess(spot - other)) / 4.0;
    result.a = 1.0;
}
