// Shades a surface by glTF's metallic-roughness model, in linear light. Its user declares `place`, `finish`,
// `paint` and `dimming`, and unless it is a terrain `smoothNormal`.

#pragma include paint.glsl
#pragma include sky.glsl
#pragma include shadow.glsl
#pragma include fog.glsl

// A place, or with w at 0 the direction to an eye that is infinitely far away.
uniform vec4 eye;
uniform vec3 modelGlow;

#ifdef LAMPS
// Three to a lamp: see ui/viewport/draw/Lighting.cpp.
uniform vec4 lamps[3 * 32];
uniform int lampCount;
// So many come first and have a shadow map, each in the row that the first number here names.
uniform int shadowedLampCount;
uniform vec4 lampRows[8];
#endif
#ifdef FINISH_MAP
uniform sampler2D finishMap;
uniform vec4 finishPlacement[3];
#endif
#ifdef GLOW_MAP
uniform sampler2D glowMap;
uniform vec4 glowPlacement[3];
#endif
#ifdef OCCLUSION_MAP
uniform sampler2D occlusionMap;
uniform vec4 occlusionPlacement[3];
#endif
#ifdef NORMAL_MAP
uniform sampler2D normalMap;
uniform vec4 normalPlacement[3];
#endif

// The target holds half floats.
const float brightest = 4000.0;

vec3 view;
vec3 normal;
vec3 albedo;
vec3 mirror;
float roughness;
vec3 scattered = vec3(0.0);
vec3 reflected = vec3(0.0);

vec3 unit(vec3 vector) {
    return vector * inversesqrt(max(dot(vector, vector), 1e-30));
}

float fifthPower(float x) {
    return x * x * x * x * x;
}

vec3 surfaceNormal() {
#ifdef DOTS
    return unit(view + vec3(0.0, 0.8, 0.0));
#else
    float side = gl_FrontFacing == (finish.w > 0.0) ? 1.0 : -1.0;
#ifdef TERRAIN
    vec3 outward = unit(groundNormal);
#else
    vec3 outward = unit(smoothNormal);
#endif
#ifdef MODEL
    // A model that gives no normals is shaded flat. Derivatives are undefined within a branch.
    vec3 facet = side * unit(cross(unit(dFdx(place)), unit(dFdy(place))));
    outward = outward == vec3(0.0) ? facet : outward;
#endif
#ifdef NORMAL_MAP
    // The directions in which u and v grow, from how they and the place change across the screen.
    vec2 uv = placed(normalPlacement);
    vec3 byX = cross(dFdy(place), outward);
    vec3 byY = cross(outward, dFdx(place));
    float hand = sign(dot(byX, dFdx(place)));
    vec3 alongU = unit(byX * dFdx(uv.x) + byY * dFdy(uv.x)) * hand;
    vec3 alongV = unit(byX * dFdx(uv.y) + byY * dFdy(uv.y)) * hand;
    vec3 bump = texture(normalMap, uv).xyz * 2.0 - 1.0;
    outward = unit((alongU * bump.x - alongV * bump.y) * normalPlacement[2].z + outward * bump.z);
#endif
    return outward * side;
#endif
}

void shine(vec3 towards, vec3 light) {
    vec3 halfway = unit(towards + view);
    float toLight = max(dot(normal, towards), 0.0);
    float toView = max(dot(normal, view), 0.001);
    float toHalfway = dot(normal, halfway);
    float width = roughness * roughness;
    float lobe = width / max(toHalfway * toHalfway * (width * width - 1.0) + 1.0, 1e-6);
    float visibility = 0.5 / mix(2.0 * toLight * toView, toLight + toView, width);
    vec3 fresnel = mix(mirror, vec3(1.0), fifthPower(1.0 - dot(view, halfway)));
    light *= toLight / pi;
    scattered += albedo * light;
    reflected += fresnel * light * (lobe * lobe * visibility);
}

#ifdef LAMPS
void shineLamp(int lamp, float share) {
    vec4 source = lamps[3 * lamp];
    vec4 cone = lamps[3 * lamp + 1];
    vec4 light = lamps[3 * lamp + 2];
    // One with no range is directional.
    vec3 offset = source.w == 0.0 ? source.xyz : source.xyz - place;
    float squared = max(dot(offset, offset), 1e-4);
    vec3 towards = offset * inversesqrt(squared);
    float spent = squared * source.w;
    float within = clamp(dot(towards, cone.xyz) * light.w + cone.w, 0.0, 1.0);
    shine(towards, light.rgb * (share * max(1.0 - spent * spent, 0.0) * within * within / squared));
}
#endif

void shineLamps() {
#ifdef LAMP_SHADOWS
    for (int lamp = 0; lamp < shadowedLampCount; ++lamp) {
        shineLamp(lamp, lampShare(int(lampRows[lamp].x), place, normal));
    }
#endif
#ifdef LAMPS
    for (int lamp = shadowedLampCount; lamp < lampCount; ++lamp) {
        shineLamp(lamp, 1.0);
    }
#endif
}

// Alpha is the opacity of glass. For a solid, it is how much of the light came from the sky.
vec4 shaded() {
    vec4 result;
    vec4 color = surfaceColor();
#ifdef UNLIT
    result = vec4(color.rgb, 0.0);
#ifdef GLASS
    result = vec4(color.rgb, 1.0) * color.a;
#endif
#else
    vec2 metalAndRough = finish.xy;
    vec3 glow = vec3(0.0);
    float openness = 1.0;
#ifdef MODEL
    glow = modelGlow;
#endif
#ifdef TERRAIN
    metalAndRough.y = groundRoughness;
#endif
#ifdef FINISH_MAP
    metalAndRough *= texture(finishMap, placed(finishPlacement)).bg;
#endif
#ifdef GLOW_MAP
    glow *= texture(glowMap, placed(glowPlacement)).rgb;
#endif
#ifdef OCCLUSION_MAP
    openness = mix(1.0, texture(occlusionMap, placed(occlusionPlacement)).r, occlusionPlacement[2].z);
#endif
    glow = finish.z > 0.0 ? color.rgb * finish.z : glow;
    glow *= (1.0 - dimming) * (1.0 - dimming);
    view = unit(eye.xyz - place * eye.w);
    normal = surfaceNormal();
    albedo = color.rgb * (1.0 - metalAndRough.x);
    mirror = mix(vec3(0.04), color.rgb, metalAndRough.x);
    roughness = max(metalAndRough.y, 0.07);

    float grazing = fifthPower(1.0 - clamp(dot(normal, view), 0.0, 1.0));
#ifdef TERRAIN
    // Most of the ground is seen at a grazing angle, and would look wet with the whole sky in it.
    grazing *= (1.0 - roughness) * (1.0 - roughness);
#endif
    vec3 sheen = mix(mirror, max(vec3(1.0 - roughness), mirror), grazing) * (1.0 - 0.35 * roughness);
    scattered = albedo * skyLight(normal.y, 1.0) * openness;
    reflected = sheen * skyLight(mix(reflect(-view, normal).y, normal.y, roughness * roughness), roughness) * openness;
    float fromSky = dot(scattered + reflected, vec3(1.0));
    shine(towardsSun, sunLight * sunShare(place, normal));
    shineLamps();

#ifdef GLASS
    // Reflections stay as glass clears, and only the faintest fades with them.
    float film = min(color.a * 5.0, 1.0);
    result = vec4(min((scattered + glow) * color.a + reflected * film, brightest), mix(color.a, 1.0, grazing * film * 0.5));
#else
    vec3 light = scattered + reflected + glow;
    result = vec4(min(light, brightest), fromSky / max(dot(light, vec3(1.0)), 1e-6));
#endif
#endif
#ifdef FOG
    vec3 haze = hazeLight(unit(place - fog.xyz));
#ifdef GLASS
    result.rgb = mix(result.rgb, haze * result.a, fogShare(place));
#else
    result = mix(result, vec4(haze, 0.0), fogShare(place));
#endif
#endif
    return result;
}
