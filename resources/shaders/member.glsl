// What the vertex shaders of shapes and of terrains have in common.

#ifdef LAMP_MAP
#pragma include cube.glsl
#endif

// What this pass draws. The last byte of a member is its tag, which tells outlines apart or, at 255, dims it.
// In the lamps' shadow map, it numbers the square to draw into.
uniform sampler2D members;
uniform int firstMember;
uniform mat4 toClip;
#ifdef CUT_AWAY
uniform float cutAway;
#endif

flat out float outlineId;
flat out float dimming;

// Tables are in rows of 4096 texels.
vec4 texelAt(sampler2D table, int index) {
    return texelFetch(table, ivec2(index & 4095, index >> 12), 0);
}

#if defined(CUT_AWAY) || defined(LAMP_MAP)
void clipBy(vec4 distances) {
    gl_ClipDistance[0] = distances.x;
    gl_ClipDistance[1] = distances.y;
    gl_ClipDistance[2] = distances.z;
    gl_ClipDistance[3] = distances.w;
}
#endif

// Call it last, with gl_Position set.
void finishVertex(vec3 at, float tag) {
    outlineId = tag;
    dimming = tag > 0.998 ? 0.82 : 0.0;
#ifdef CUT_AWAY
    clipBy(vec4(cutAway - at.y));
#endif
#ifdef LAMP_MAP
    int square = int(tag * 255.0 + 0.5);
    vec3 seen = onFace(at - mappedLamps[square / 6].xyz, square % 6);
    vec4 mapped = inLampMap(seen, square / 6, square % 6);
    gl_Position = vec4(2.0 * mapped.xyz - mapped.w, mapped.w);
    clipBy(seen.z + vec4(seen.xy, -seen.xy));
#endif
#ifdef BEHIND
    gl_Position.z = 0.5 * (gl_Position.z + gl_Position.w);
#endif
#ifdef IN_FRONT
    gl_Position.z = 0.5 * (gl_Position.z - gl_Position.w);
#endif
}
