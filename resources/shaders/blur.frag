// Blurs along one direction, with a bright core and a long tail.

in vec2 spot;

uniform sampler2D source;
uniform vec2 stride;

out vec4 result;

void main() {
    vec3 sum = texture(source, spot).rgb;
    float weight = 1.0;
    float total = 1.0;
    for (int tap = 1; tap <= 7; ++tap) {
        weight *= 0.66;
        total += 2.0 * weight;
        sum += weight * (texture(source, spot + stride * tap).rgb + texture(source, spot - stride * tap).rgb);
    }
    result = vec4(sum / total, 1.0);
}
