// Reads the default scene of a glTF or GLB file.
#pragma once

namespace diorama {

class ModelBuilder;

void readGltf(ModelBuilder& builder);

} // namespace diorama
