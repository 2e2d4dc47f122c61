// The environment: three colours from the ground to the zenith, and the sun.

uniform vec3 zenithLight;
uniform vec3 horizonLight;
uniform vec3 groundLight;
uniform vec3 sunLight;
uniform vec3 towardsSun;

const float pi = 3.14159265;

// What arrives from a direction of that height, as a surface of that roughness reflects it.
vec3 skyLight(float height, float roughness) {
    // Roughness rounds the horizon off, and then evens the whole sky out.
    float blur = 0.7 * roughness * roughness + 1e-4;
    float nearness = 1.0 - min(length(vec2(height, 0.5 * blur)), 1.0);
    nearness *= nearness;
    nearness *= nearness;
    vec3 sharp = mix(mix(groundLight, horizonLight, nearness * nearness), mix(zenithLight, horizonLight, nearness),
                     smoothstep(-blur, blur, height));
    vec3 upper = mix(zenithLight, horizonLight, 0.4);
    vec3 lower = mix(groundLight, horizonLight, 0.15);
    return mix(sharp, mix(lower, upper, 0.5 + 0.5 * height), roughness);
}

// The sun's light in the air around it, with that much of its disc.
vec3 sunGlare(vec3 direction, float discShare) {
    float fromSun = 1.0 - dot(direction, towardsSun);
    float halo = 0.035 / (1.0 + 60.0 * fromSun) + 0.25 / (1.0 + 3000.0 * fromSun);
    float disc = 1.0 - smoothstep(0.0001, 0.00013, fromSun);
    return sunLight * (halo + 4.0 * disc * discShare) * smoothstep(-0.08, 0.02, direction.y);
}

// What fog fades things into: the sky behind them, which keeps the horizon's colour below that.
vec3 hazeLight(vec3 direction) {
    return skyLight(max(direction.y, 0.0), 0.0) + sunGlare(direction, 0.0);
}
