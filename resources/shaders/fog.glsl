// Distance fog. Places are relative to the pass's origin.

#ifdef FOG
// The eye's place, and one over the distance at which things have nearly vanished.
uniform vec4 fog;

// How much of what lies at that place is hidden.
float fogShare(vec3 at) {
    vec3 offset = (at - fog.xyz) * fog.w;
    return 1.0 - exp(-3.0 * min(dot(offset, offset), 16.0));
}
#endif
