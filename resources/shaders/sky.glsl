// The environment: three colours from the ground to the zenith, and the sun.

uniform vec3 zenithLight;
uniform vec3 horizonLight;
uniform vec3 groundLight;
uniform vec3 sunLight;
uniform vec3 towardsSun;

const float pi = 3.14159265;

// What arrives from a direction of that height, as a surface of that roughness reflects it.
vec3 skyLight(float height, float roughness) {
    float above = 1.0 - clamp(height, 0.0, 1.0);
    float below = 1.0 + clamp(height, -1.0, 0.0);
    above *= above;
    below *= below;
    below *= below;
    vec3 sharp = mix(groundLight, mix(zenithLight, horizonLight, above * above), below * below);
    vec3 upper = mix(zenithLight, horizonLight, 0.4);
    vec3 lower = mix(groundLight, horizonLight, 0.15);
    return mix(sharp, mix(lower, upper, 0.5 + 0.5 * height), roughness);
}
