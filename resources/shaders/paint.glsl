// The colour and opacity of a surface, before any light. Its user declares `paint` and `dimming`.

#ifdef VERTEX_COLORS
in vec4 tint;
#endif

#ifdef MAPPED
in vec4 uvs;

// A placement weighs both sets of coordinates for u, and for v, and then shifts them.
vec2 placed(vec4 placement[3]) {
    return vec2(dot(placement[0], uvs), dot(placement[1], uvs)) + placement[2].xy;
}
#endif

// The samples of a pixel add up, so each can take a finer copy of a picture than it could alone.
const float sharpening = -0.75;

#ifdef TERRAIN
#pragma include ground.glsl
#endif

#ifdef COLOR_MAP
uniform sampler2D colorMap;
uniform vec4 colorPlacement[3];
#endif

#ifdef CUTOUT
uniform float cutoff;
#endif

// Set by `surfaceColor`. A shader discards such a pixel as the last thing that it does, because derivatives,
// and with them texture lookups, are undefined in its neighbours from then on.
bool isCutOut = false;

vec4 surfaceColor() {
    vec4 pattern = vec4(1.0);
#ifdef VERTEX_COLORS
    pattern *= tint;
#endif
#ifdef COLOR_MAP
    pattern *= texture(colorMap, placed(colorPlacement), sharpening);
#endif
#ifdef CUTOUT
    isCutOut = pattern.a < cutoff;
#endif
#ifndef BLENDED
    pattern.a = 1.0;
#endif
#ifdef TERRAIN
    vec4 color = vec4(groundColor(), 1.0);
#else
    vec4 color = paint * pattern;
#endif
    return vec4(mix(color.rgb, vec3(0.15), dimming), color.a);
}
