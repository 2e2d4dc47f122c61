#include "app/cli/git/LostAssets.h"

#include "app/cli/git/CommittedAssets.h"
#include "core/assets/SceneAssets.h"
#include "core/os/Files.h"

#include <QTemporaryDir>

namespace diorama {
namespace {

QSet<AssetName> meshesOf(const Scene& scene) {
    QSet<AssetName> names;
    for (const NodeRef& node : scene.nodes()) {
        if (node->kind == Kind::Mesh) {
            names.insert(node->get<MeshRef>(Field::Mesh).name);
        }
    }
    names.remove({});
    return names;
}

} // namespace

QSet<AssetName> assetsThatGitDeletes(const Scene& merged, const Ancestor& base, const Scene& ours,
                                     const Scene& theirs, const Blobs& inWorkTree) {
    // The work tree has only our meshes, and a mesh alone knows which pictures it uses.
    const Blobs store = Blobs::ofThisMachine();
    const QTemporaryDir scratch;
    const Blobs fetched(scratch.path());
    const QSet<AssetName> earlierMeshes = meshesOf(base.first) | meshesOf(base.second);
    QSet<AssetName> unread = earlierMeshes | meshesOf(ours) | meshesOf(theirs);
    unread.removeIf([&](const AssetName& name) { return inWorkTree.contains(name) || store.contains(name); });
    std::ignore = CommittedAssets(".").copy(unread, fetched);
    unread.removeIf([&](const AssetName& name) { return fetched.contains(name); });

    const auto usedBy = [&](const Scene& scene) { return assetsOf(scene, {inWorkTree, store, fetched}); };
    const QSet<AssetName> deleted =
        (usedBy(base.first) | usedBy(base.second)) - (usedBy(ours) & usedBy(theirs));
    const bool isInDoubt = unread.intersects(meshesOf(merged) - earlierMeshes);
    return (deleted & usedBy(merged)) | (isInDoubt ? deleted - earlierMeshes : QSet<AssetName>());
}

Result<> restoreAssets(const QString& path, const Scene& scene) {
    const Blobs beside = Blobs::beside(path);
    CommittedAssets committed(QFileInfo(realPathOf(path)).path());
    const auto restore = [&] {
        const QSet<AssetName> needed = assetsOf(scene, {beside});
        return copyAssets(needed, Blobs::readableBy(path), beside)
            .and_then([&] { return copyAssets(needed, Blobs::ofThisMachine(), beside); })
            .and_then([&] { return committed.copy(needed, beside); });
    };
    // The meshes that come back the first time name the pictures for the second.
    return restore().and_then(restore);
}

} // namespace diorama
