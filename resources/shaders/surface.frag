// A shaded surface.

in vec3 place;
#ifndef TERRAIN
in vec3 smoothNormal;
#endif
flat in vec4 finish;
flat in vec4 paint;
// How far it fades towards grey, while a prefab that it is no part of is open.
flat in float dimming;

#pragma include shading.glsl

out vec4 result;

void main() {
    result = shaded();
#ifdef CUTOUT
    if (isCutOut) {
        discard;
    }
#endif
}
