// Reads the default scene of a glTF or GLB file.
#pragma once

namespace diorama {

class PackageBuilder;

void readGltf(PackageBuilder& builder);

} // namespace diorama
