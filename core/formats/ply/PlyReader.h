// Reads PLY: its vertices, faces and strips, with their colours, coordinates and textures.
#pragma once

namespace diorama {

class PackageBuilder;

void readPly(PackageBuilder& builder);

} // namespace diorama
