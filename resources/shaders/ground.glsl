// The layers of a terrain, blended by their weights: see ui/viewport/draw/TerrainLook.h. LAYERS lists each that
// is in use as PLAIN(number) or PICTURED(number).

in vec4 onGround;

uniform sampler2DArray surface;
uniform mat4 toNormal;
// Colour and roughness.
uniform vec4 layerLooks[12];
// Two rows for each, from a place to its picture.
uniform vec4 layerPlacements[24];

#define PLAIN(layer)
#define PICTURED(layer) uniform sampler2D layerPicture##layer;
LAYERS
#undef PLAIN
#undef PICTURED

// Set by `groundColor`.
vec3 groundNormal;
float groundRoughness;

vec4 layerPattern(sampler2D picture, vec4 across, vec4 down) {
    vec3 at = vec3(onGround.xy, 1.0);
    return vec4(texture(picture, vec2(dot(across.xyz, at), dot(down.xyz, at)), sharpening).rgb, 1.0);
}

vec3 groundColor() {
    vec4 pages[4];
    pages[0] = texture(surface, vec3(onGround.zw, 0.0));
    pages[1] = pages[2] = pages[3] = vec4(0.0);
#if LAYER_COUNT > 3
    pages[1] = texture(surface, vec3(onGround.zw, 1.0));
#endif
#if LAYER_COUNT > 7
    pages[2] = texture(surface, vec3(onGround.zw, 2.0));
#endif
#if LAYER_COUNT > 11
    pages[3] = texture(surface, vec3(onGround.zw, 3.0));
#endif
    vec2 tilt = pages[0].xy * (255.0 / 127.0) - 1.0;
    groundNormal = mat3(toNormal) * vec3(tilt.x, sqrt(max(1.0 - dot(tilt, tilt), 1e-4)), tilt.y);
    // The terrain's own layer has what the others leave.
    pages[0].xy = vec2(0.0);
    pages[0].y = max(1.0 - dot(pages[0] + pages[1] + pages[2] + pages[3], vec4(1.0)), 0.0);

    vec4 look = vec4(0.0);
#define WEIGHED(layer) pages[(layer + 1) / 4][(layer + 1) % 4] * layerLooks[layer]
#define PLAIN(layer) look += WEIGHED(layer);
#define PICTURED(layer) look += WEIGHED(layer) * layerPattern(layerPicture##layer, layerPlacements[2 * layer], layerPlacements[2 * layer + 1]);
    LAYERS
    groundRoughness = look.a;
    return look.rgb;
}
