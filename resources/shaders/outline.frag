// A line around each patch of the mask, and a wash over those whose tint asks for one: see mask.frag.

in vec2 spot;

uniform sampler2D mask;
// The line's width, across the target.
uniform vec2 width;
uniform vec4 selectionColor;
uniform vec4 hoverColor;
// As `personColors` in ui/workspace/People.h.
uniform vec4 tints[10];

out vec4 result;

// Selected ranks above tinted, and that above hovered, and the line falls on the side that ranks lower.
float rankAt(vec2 at) {
    return dot(texture(mask, at).rgb, vec3(1.0, 2.0, 1.0));
}

// As `washedTint` in ui/viewport/batching/Instances.h.
const int washedTint = 16;

int tagOf(float rank) {
    return int((rank - 1.0) * 255.0 + 0.5);
}

vec4 tintOf(float rank) {
    return tints[clamp((tagOf(rank) & ~washedTint) - 1, 0, tints.length() - 1)];
}

void main() {
    const vec2 ring[8] = vec2[](vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0), vec2(0.0, -1.0),
                                vec2(0.6, 0.6), vec2(-0.6, 0.6), vec2(-0.6, -0.6), vec2(0.6, -0.6));
    float own = rankAt(spot);
    float higher = 0.0;
    float highest = 0.0;
    for (int tap = 0; tap < 8; ++tap) {
        float rank = rankAt(spot + ring[tap] * width);
        higher += float(rank > own);
        highest = max(highest, rank);
    }
    vec4 tint = tintOf(highest);
    vec4 color = highest > 2.0 ? selectionColor : highest > 1.0 ? tint : hoverColor;
    result = vec4(color.rgb, 1.0) * color.a * min(higher * 0.55, 1.0);
    if (own > 1.0 && own < 2.0 && tagOf(own) > washedTint) {
        result += vec4(tintOf(own).rgb, 1.0) * 0.4 * (1.0 - result.a);
    }
}
