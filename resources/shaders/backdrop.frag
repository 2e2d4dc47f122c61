// The sky behind everything, and the shadows that fall on the ground where nothing else catches them.

#pragma include ray.glsl
#pragma include sky.glsl
#pragma include shadow.glsl
#pragma include fog.glsl

in vec2 spot;

uniform float groundHeight;

out vec4 result;

void main() {
    vec3 direction = normalize(rayStep(spot));
#ifdef ORTHOGRAPHIC
    // All lines of sight are alike, and the horizon's colour would fill a side view.
    vec3 light = skyLight(-0.5, 0.0);
#else
    vec3 light = skyLight(direction.y, 0.0) + sunGlare(direction, 1.0);
#endif

    vec3 start = rayStart(spot);
    float reach = (groundHeight - start.y) / min(direction.y, -1e-6);
#if SHADOW_MAPS > 0
    float sun = dot(sunLight, vec3(max(towardsSun.y, 0.0) / pi));
    float depth = 0.8 * sun / (sun + dot(skyLight(1.0, 1.0), vec3(1.0)) + 1e-6);
    float shade = 1.0 - sunShare(start + direction * reach, vec3(0.0, 1.0, 0.0));
    light *= direction.y < -0.001 && reach > 0.0 ? 1.0 - depth * shade : 1.0;
#endif
#ifdef FOG
    // From beneath the ground there is none to see, only fog.
    float hidden = reach > 0.0 ? fogShare(start + direction * reach) : 1.0;
    light = mix(light, hazeLight(direction), direction.y < 0.0 ? hidden : 0.0);
#endif
    result = vec4(light, 0.0);
}
