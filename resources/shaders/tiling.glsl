// Texture coordinates in metres: see `metreUv` in core/geometry/MetreTiling.h.

vec3 unitOrUp(vec3 vector) {
    float squared = dot(vector, vector);
    return squared > 1e-30 ? vector * inversesqrt(squared) : vec3(0.0, 1.0, 0.0);
}

// The cofactors are those of the axes, at any scale. The hand is -1 if the axes are mirrored.
vec2 metreUv(vec3 inWorld, vec4 guide, mat3 axes, mat3 cofactors, float hand) {
    const float levelSlope = 0.08;
    if (guide.xyz == vec3(0.0)) {
        vec3 along = unitOrUp(axes[1]);
        float upright = along.y < -levelSlope ? -1.0 : 1.0;
        float width = (length(axes[0]) + length(axes[2])) / 2.0;
        return upright * vec2(hand * guide.w * width, -dot(inWorld, along));
    }
    vec3 normal = unitOrUp(cofactors * guide.xyz * hand);
    bool isLevel = length(normal.xz) < levelSlope;
    vec3 across = normalize(isLevel ? vec3(1.0, 0.0, 0.0) - normal * normal.x : vec3(normal.z, 0.0, -normal.x));
    return vec2(dot(inWorld, across), -dot(inWorld, cross(normal, across)));
}
