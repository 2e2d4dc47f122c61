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
