// Runs Assimp's parser so that it sees only the model and its MTL files.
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
