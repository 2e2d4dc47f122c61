// Where a direction from a lamp lies in the lamps' shadow map. That has a row for each lamp, and in it a
// square for each face of a cube: +X, -X, +Y, -Y, +Z, -Z. See ui/viewport/batching/LampMaps.h.

// For each row: the lamp's place, and the distance from which things cast a shadow.
uniform vec4 mappedLamps[8];
// A square's width and height as shares of the map, and a texel as a share of a square.
uniform vec3 lampSquare;

// Across the face, up it, and away from the lamp. A square shows four texels more than its face on each
// side, so that a look near its rim does not stray into the next.
vec3 onFace(vec3 offset, int face) {
    vec3 turned = face < 2 ? offset.zyx : face < 4 ? offset.xzy : offset.yxz;
    turned.xz *= (face & 1) == 0 ? 1.0 : -1.0;
    return vec3(turned.xy * (1.0 - 8.0 * lampSquare.z), turned.z);
}

// From 0 to 1 in the map and in depth, once it is divided by its last number.
vec4 inLampMap(vec3 seen, int row, int face) {
    vec2 spot = (vec2(face, row) + 0.5) * seen.z + 0.5 * seen.xy;
    return vec4(spot * lampSquare.xy, seen.z - mappedLamps[row].w, seen.z);
}
