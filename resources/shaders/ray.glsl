// The line of sight through a pixel, relative to the origin of the shapes.

// Each takes (u, v, 1) across the target.
uniform mat4 toRayStart;
uniform mat4 toRayStep;

vec3 rayStart(vec2 spot) {
    return (toRayStart * vec4(spot, 1.0, 0.0)).xyz;
}

vec3 rayStep(vec2 spot) {
    return (toRayStep * vec4(spot, 1.0, 0.0)).xyz;
}
