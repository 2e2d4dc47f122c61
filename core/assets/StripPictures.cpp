#include "core/assets/StripPictures.h"

#include "core/assets/MeshBlob.h"
#include "core/assets/PictureMetadata.h"
#include "core/assets/SceneAssets.h"
#include "core/geometry/MaterialTextures.h"
#include "core/scene/References.h"

namespace diorama {
namespace {

using NewAssetNames = QHash<AssetName, AssetName>;

std::optional<QByteArray> barePictureBlob(const AssetName& name, const Blobs& from) {
    if (from.pathOf(name).endsWith(".mesh")) {
        return {};
    }
    const QByteArray blob = from.read(name).value_or(QByteArray());
    const QByteArray bare = withoutMetadata(blob);
    return bare != blob && checkBlob(bare) ? std::optional(bare) : std::nullopt;
}

std::optional<QByteArray> repicturedMeshBlob(const AssetName& name, const Blobs& from,
                                             const NewAssetNames& newNames) {
    const auto isRenamed = [&](const AssetName& picture) { return newNames.contains(picture); };
    if (std::ranges::none_of(from.neededBy(name), isRenamed)) {
        return {};
    }
    const Result<QByteArray> blob = from.read(name).and_then(meshFromBlob).and_then([&](StoredMesh mesh) {
        for (StoredPart& part : mesh.parts) {
            forEachTexture(part.material, [&](Texture& texture) {
                texture.picture = newNames.value(texture.picture, texture.picture);
            });
        }
        return meshToBlob(mesh);
    });
    return blob ? std::optional(*blob) : std::nullopt;
}

Scene withNewAssetNames(const Scene& scene, const NewAssetNames& newNames) {
    Scene renamed = scene;
    for (const NodeRef& node : scene.nodes()) {
        if (std::ranges::any_of(assetsNamedBy(*node),
                                [&](const AssetName& name) { return newNames.contains(name); })) {
            renamed.put(share(
                withAssetsMapped(*node, [&](const AssetName& name) { return newNames.value(name, name); })));
        }
    }
    return renamed;
}

} // namespace

Result<Scene> withBarePictures(const Scene& scene, const Blobs& from, const Blobs& to) {
    const QSet<AssetName> names = assetsOf(scene, {from});
    NewAssetNames newNames;
    // A mesh holds its pictures' names, so those are settled first.
    for (const bool isForMeshes : {false, true}) {
        for (const AssetName& name : names) {
            const auto blob =
                isForMeshes ? repicturedMeshBlob(name, from, newNames) : barePictureBlob(name, from);
            const Result<AssetName> stored = blob ? to.put(*blob) : name;
            if (!stored) {
                return failure(stored.error());
            }
            if (*stored != name) {
                newNames.insert(name, *stored);
            }
        }
    }
    return withNewAssetNames(scene, newNames);
}

} // namespace diorama
