// Runs Assimp's parser on the model's bytes.
#pragma once

struct aiScene;

namespace Assimp {
class Importer;
}

namespace diorama {

class PackageBuilder;

/// Null if Assimp fails. The importer owns the scene.
const aiScene* parseWithAssimp(Assimp::Importer& importer, PackageBuilder& builder);

} // namespace diorama
