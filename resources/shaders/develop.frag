// Turns linear light into what a screen shows, and mixes it into the samples so far.

in vec2 spot;

uniform sampler2D source;
uniform sampler2D openness;
uniform sampler2D halo;
uniform float gain;
uniform float sampleShare;

out vec4 result;

// Colours below the shoulder stay as they were picked. Brighter ones roll off, and pale as they do.
vec3 toneMapped(vec3 light) {
    const float shoulder = 0.65;
    float peak = max(max(light.r, light.g), max(light.b, 1e-6));
    float over = max(peak - shoulder, 0.0);
    float shown = min(peak, shoulder) + (1.0 - shoulder) * over / (over + 1.0 - shoulder);
    float lost = peak - shown;
    return mix(light * (shown / peak), vec3(shown), lost / (lost + 6.0));
}

void main() {
    vec4 scene = texture(source, spot);
    vec3 light = scene.rgb;
#ifdef OCCLUSION
    vec2 texel = 1.0 / vec2(textureSize(openness, 0));
    vec2 other = vec2(texel.x, -texel.y);
    float open = texture(openness, spot + 0.5 * texel).r + texture(openness, spot - 0.5 * texel).r +
                 texture(openness, spot + 0.5 * other).r + texture(openness, spot - 0.5 * other).r;
    light *= mix(1.0, open / 4.0, sqrt(clamp(scene.a, 0.0, 1.0)));
#endif
    light *= gain;
#ifdef HALO
    light += 0.3 * texture(halo, spot).rgb;
#endif
#ifdef TONE_MAPPED
    light = toneMapped(light);
#endif
    light = clamp(light, 0.0, 1.0);
    vec3 shown = mix(1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, 12.92 * light, lessThan(light, vec3(0.0031308)));
    // A little noise hides the steps of a gradient.
    float grain = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    result = vec4(shown + grain / 255.0, 1.0) * sampleShare;
}
