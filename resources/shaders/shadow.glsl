// How much of the sun reaches a place.

#if SHADOW_MAPS > 0
uniform sampler2DShadow fineShadows;
uniform sampler2DShadow wideShadows;
// From a place to a map's coordinates, from 0 to 1.
uniform mat4 toFineShadows;
uniform mat4 toWideShadows;
// For each map, a texel in metres and in the map's coordinates.
uniform vec4 shadowTexels;
// Where this sample looks, in texels. Samples differ, and add up to a soft edge.
uniform vec2 shadowTap;

// Also gives how far the place is from the map's rim: 1 well within it, and 0 outside.
vec2 lookUpShadow(sampler2DShadow map, mat4 toMap, vec2 texel, vec3 place, vec3 lift) {
    vec3 spot = (toMap * vec4(place + lift * texel.x, 1.0)).xyz;
    spot.z = min(spot.z - 3e-7, 0.999999);
    float lit = texture(map, vec3(spot.xy + shadowTap * texel.y, spot.z));
    vec2 fromMiddle = abs(spot.xy - 0.5);
    return vec2(lit, clamp((0.5 - max(fromMiddle.x, fromMiddle.y)) * 20.0, 0.0, 1.0));
}
#endif

float sunShare(vec3 place, vec3 normal) {
    float share = 1.0;
#if SHADOW_MAPS > 0
    // Stepping off the surface, further where the light grazes it, keeps it from shading itself.
    float facing = dot(normal, towardsSun);
    vec3 lift = normal * (0.3 + (1.3 + length(shadowTap)) * sqrt(max(1.0 - facing * facing, 0.0)));
#if SHADOW_MAPS > 1
    vec2 wide = lookUpShadow(wideShadows, toWideShadows, shadowTexels.zw, place, lift);
    share = mix(share, wide.x, wide.y);
#endif
    vec2 fine = lookUpShadow(fineShadows, toFineShadows, shadowTexels.xy, place, lift);
    share = mix(share, fine.x, fine.y);
#endif
    return share;
}
