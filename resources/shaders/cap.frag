// Dark and unlit, as walls are on a floor plan.

out vec4 result;

void main() {
    result = vec4(0.045, 0.05, 0.065, 0.0);
}
