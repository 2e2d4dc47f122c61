// Reads OBJ, STL, PLY and FBX.
#pragma once

namespace diorama {

class ModelBuilder;

void readWithAssimp(ModelBuilder& builder);

} // namespace diorama
