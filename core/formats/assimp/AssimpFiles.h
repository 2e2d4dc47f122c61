// Runs Assimp's parser so that it sees only the model and its MTL files.
#pragma once

struct aiScene;

namespace Assimp {
class Importer;
}

namespace diorama {

class ModelBuilder;

/// Null if Assimp fails. The importer owns the scene.
const aiScene* parseWithAssimp(Assimp::Importer& importer, ModelBuilder& builder);

} // namespace diorama
