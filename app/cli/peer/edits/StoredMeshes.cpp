#include "app/cli/peer/edits/StoredMeshes.h"

#include "core/assets/Blobs.h"
#include "core/assets/MeshAssembly.h"

namespace diorama {

std::shared_ptr<const Mesh> StoredMeshes::find(const AssetName& name) {
    if (const auto* kept = m_kept.object(name)) {
        return *kept;
    }
    const Result<QByteArray> blob = Blobs::ofThisMachine().read(name);
    const Result<StoredMesh> stored = blob.and_then(meshFromBlob);
    if (!stored) {
        return nullptr;
    }
    auto mesh = std::make_shared<const Mesh>(assemble(*stored));
    // One that is larger than the cache is kept too, in place of all the others.
    m_kept.insert(name, new std::shared_ptr(mesh), std::min(blob->size(), maxKeptBytes));
    return mesh;
}

} // namespace diorama
