// For shadow maps, which keep only the depth.

#pragma include paint.glsl

void main() {
#ifdef CUTOUT
    surfaceColor();
    if (isCutOut) {
        discard;
    }
#endif
}
