// The grid: lines of three sizes, of which the finest fades as the view draws back, and two axes.

#pragma include ray.glsl
#pragma include fog.glsl

in vec2 spot;

uniform mat4 toClip;
// From a place to the grid's two axes and the height above it, in its finest cells.
uniform mat4 toGrid;
// Where the world's axes cross, in the same terms.
uniform vec2 crossing;
// How far the finest lines have faded; where all have, in cells; and a line's width in pixels.
uniform vec3 gridLook;
uniform vec2 gridMiddle;
// Premultiplied, as the boldest lines have it.
uniform vec4 lineInk;
uniform vec3 firstAxisLight;
uniform vec3 secondAxisLight;

#ifdef TERRAINS
// Two rows for each terrain, from a place to where it lies across that: from -1 to 1 within it.
uniform vec4 toTerrains[2 * 16];
uniform int terrainCount;
#endif

out vec4 result;

vec2 covered(vec2 away, vec2 pixel) {
    return clamp(0.5 + 0.5 * gridLook.z - abs(away) / pixel, 0.0, min(gridLook.z, 1.0));
}

float lines(vec2 at, vec2 pixel) {
    // Lines that crowd together fade before they can shimmer.
    vec2 cover = covered(fract(at + 0.5) - 0.5, pixel) * clamp(1.3 - 7.0 * pixel / gridLook.z, 0.0, 1.0);
    return max(cover.x, cover.y);
}

void main() {
    vec3 start = rayStart(spot);
    vec3 stride = rayStep(spot);
    vec3 from = (toGrid * vec4(start, 1.0)).xyz;
    vec3 along = mat3(toGrid) * stride;
    float reach = -from.z / along.z;
    vec2 at = from.xy + along.xy * reach;
    vec2 pixel = sqrt(dFdx(at) * dFdx(at) + dFdy(at) * dFdy(at)) + 1e-9;

    float fade = gridLook.x;
    float cover = max(lines(at, pixel) * 0.5 * (1.0 - fade), lines(at / 10.0, pixel / 10.0) * (1.0 - 0.5 * fade));
    vec4 ink = lineInk * max(cover, lines(at / 100.0, pixel / 100.0));
    vec2 onAxis = 0.7 * covered(at - crossing, pixel);
    ink = mix(ink, vec4(firstAxisLight, 1.0), onAxis.y);
    ink = mix(ink, vec4(secondAxisLight, 1.0), onAxis.x);
    float near = max(1.0 - length(at - gridMiddle) / gridLook.y, 0.0);
    result = reach > 0.0 && near > 0.0 ? ink * near * near : vec4(0.0);

#ifdef FOG
    result *= 1.0 - fogShare(start + stride * reach);
#endif
#ifdef TERRAINS
    // A terrain takes the grid's place, also where it dips below it.
    vec4 onPlane = vec4(start + stride * reach, 1.0);
    for (int terrain = 0; terrain < terrainCount; ++terrain) {
        vec2 across = abs(vec2(dot(toTerrains[2 * terrain], onPlane), dot(toTerrains[2 * terrain + 1], onPlane)));
        result = max(across.x, across.y) < 1.0 ? vec4(0.0) : result;
    }
#endif
#ifndef STRAIGHT
    // A floor at the grid's own height hides it.
    vec4 clip = toClip * vec4(start + stride * reach, 1.0);
    float depth = 0.5 + 0.5 * clip.z / clip.w;
    gl_FragDepth = clamp(depth + fwidth(depth) * 0.5 + 2e-6, 0.0, 1.0);
#endif
}
