// The sky behind everything, and the shadows that fall on the ground where nothing else catches them.

#pragma include ray.glsl
#pragma include sky.glsl
#pragma include shadow.glsl

in vec2 spot;

uniform float groundHeight;

out vec4 result;

void main() {
    vec3 direction = normalize(rayStep(spot));
#ifdef ORTHOGRAPHIC
    // All lines of sight are alike, and the horizon's colour would fill a side view.
    vec3 light = skyLight(-0.5, 0.0);
#else
    vec3 light = skyLight(direction.y, 0.0);

    float fromSun = 1.0 - dot(direction, towardsSun);
    float halo = 0.035 / (1.0 + 60.0 * fromSun) + 0.25 / (1.0 + 3000.0 * fromSun);
    float disc = 1.0 - smoothstep(0.0001, 0.00013, fromSun);
    light += sunLight * (halo + 4.0 * disc) * smoothstep(-0.08, 0.02, direction.y);
#endif

#if SHADOW_MAPS > 0
    vec3 start = rayStart(spot);
    float reach = (groundHeight - start.y) / min(direction.y, -1e-6);
    float sun = dot(sunLight, vec3(max(towardsSun.y, 0.0) / pi));
    float depth = 0.8 * sun / (sun + dot(skyLight(1.0, 1.0), vec3(1.0)) + 1e-6);
    float shade = 1.0 - sunShare(start + direction * reach, vec3(0.0, 1.0, 0.0));
    light *= direction.y < -0.001 && reach > 0.0 ? 1.0 - depth * shade : 1.0;
#endif
    result = vec4(light, 0.0);
}
