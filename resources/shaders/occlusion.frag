// How much of the sky a pixel's neighbours hide from it, judged by the depths alone.

in vec2 spot;

uniform sampler2D depths;
uniform mat4 clipToView;
// How far it looks, across the target.
uniform vec2 reach;
uniform int taps;
uniform float turn;

out vec4 result;

vec3 placeAt(vec2 at) {
    vec2 size = vec2(textureSize(depths, 0));
    at = clamp(floor(at * size) + 0.5, vec2(0.5), size - 0.5) / size;
    vec4 place = clipToView * vec4(vec3(at, textureLod(depths, at, 0.0).r) * 2.0 - 1.0, 1.0);
    return place.xyz / place.w;
}

// Of the steps to both neighbours, the one that stays on this surface.
vec3 slope(vec3 middle, vec2 at, vec2 pixel) {
    vec3 ahead = placeAt(at + pixel) - middle;
    vec3 behind = middle - placeAt(at - pixel);
    return abs(ahead.z) < abs(behind.z) ? ahead : behind;
}

void main() {
    vec2 pixel = 1.0 / vec2(textureSize(depths, 0));
    vec2 at = spot + 0.25 * pixel;
    vec3 middle = placeAt(at);
    vec3 across = slope(middle, at, vec2(pixel.x, 0.0));
    vec3 up = slope(middle, at, vec2(0.0, pixel.y));
    float radius = 1.5 * min(length(across), length(up)) * reach.y / pixel.y + 1e-12;
    vec3 normal = normalize(cross(across / radius, up / radius) + vec3(0.0, 0.0, 1e-12));

    // Each pixel of a block of four turns its spiral differently, and the block is averaged later.
    vec2 inBlock = mod(floor(gl_FragCoord.xy), 2.0);
    float phase = fract(turn + 0.5 * inBlock.x + 0.25 * abs(inBlock.x - inBlock.y));
    vec2 arm = vec2(cos(6.2831853 * phase), sin(6.2831853 * phase));
    float hidden = 0.0;
    for (int tap = 0; tap < taps; ++tap) {
        float outward = (float(tap) + 0.1 + phase) / float(taps);
        vec3 offset = (placeAt(at + arm * reach * outward) - middle) / radius;
        float squared = dot(offset, offset);
        hidden += max(dot(normal, offset) * inversesqrt(squared + 1e-4) - 0.1, 0.0) / (1.0 + squared * squared);
        arm = mat2(-0.737369, 0.675490, -0.675490, -0.737369) * arm;
    }
    result = vec4(1.0 / (1.0 + 4.5 * hidden / float(taps)));
}
