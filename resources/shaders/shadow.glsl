// How much of the sun, or of a lamp, reaches a place.

// Where this sample looks, in texels. Samples differ, and add up to a soft edge.
uniform vec2 shadowTap;

#ifdef LAMP_SHADOWS
#pragma include cube.glsl

uniform sampler2DShadow lampShadows;

float lampShare(int row, vec3 place, vec3 normal) {
    vec3 offset = place - mappedLamps[row].xyz;
    vec3 reach = abs(offset);
    // Stepping off the surface by a texel or two keeps it from shading itself.
    float texel = 2.0 * lampSquare.z * max(reach.x, max(reach.y, reach.z));
    offset += normal * texel * (1.6 + length(shadowTap));
    reach = abs(offset);
    int face = reach.x >= max(reach.y, reach.z) ? int(offset.x < 0.0)
               : reach.y >= reach.z             ? 2 + int(offset.y < 0.0)
                                                : 4 + int(offset.z < 0.0);
    vec4 mapped = inLampMap(onFace(offset, face), row, face);
    vec3 spot = mapped.xyz / max(mapped.w, 1e-20);
    return textureLod(lampShadows, vec3(spot.xy + shadowTap * lampSquare.xy * lampSquare.z, spot.z - 3e-7), 0.0);
}
#endif

#if SHADOW_MAPS > 0
uniform sampler2DShadow fineShadows;
uniform sampler2DShadow wideShadows;
// OpenGL 3.3 promises 16 samplers, which is one too few for a terrain with a picture in every layer.
#if SHADOW_MAPS > 2 && !defined(SHORT_OF_SAMPLERS)
#define FAR_SHADOWS
uniform sampler2DShadow farShadows;
#endif
// From a place to a map's coordinates, from 0 to 1.
uniform mat4 toFineShadows;
uniform mat4 toWideShadows;
uniform mat4 toFarShadows;
// For each map, a texel in metres and in the map's coordinates.
uniform vec4 shadowTexels[3];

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
#ifdef FAR_SHADOWS
    vec2 far = lookUpShadow(farShadows, toFarShadows, shadowTexels[2].xy, place, lift);
    share = mix(share, far.x, far.y);
#endif
#if SHADOW_MAPS > 1
    vec2 wide = lookUpShadow(wideShadows, toWideShadows, shadowTexels[1].xy, place, lift);
    share = mix(share, wide.x, wide.y);
#endif
    vec2 fine = lookUpShadow(fineShadows, toFineShadows, shadowTexels[0].xy, place, lift);
    share = mix(share, fine.x, fine.y);
#endif
    return share;
}
