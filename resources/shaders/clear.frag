// Empties a part of a shadow map: area.vert puts its rectangle at the furthest depth.

void main() {
}
