#include "core/formats/Package.h"

#include "core/assets/MeshAssembly.h"
#include "core/assets/PictureBlob.h"
#include "core/assets/PictureMetadata.h"
#include "core/base/Text.h"
#include "core/evaluate/WorldTransform.h"

namespace diorama {

void Package::notice(const QString& text) {
    constexpr qsizetype maxNotices = 50;
    if (notices.size() < maxNotices && !notices.contains(text)) {
        notices.append(text);
    }
}

void Package::noteMissingTexture(const QString& fileName) {
    constexpr qsizetype maxMissingTextures = 1000;
    if (missingTextures.size() < maxMissingTextures && !missingTextures.contains(fileName)) {
        missingTextures.append(fileName);
    }
}

Result<QByteArray> Package::blob(const AssetName& name) const {
    return folder ? folder->read(name) : made.value(name);
}

QByteArray Package::picture(const AssetName& name) {
    const Result<QByteArray> bytes = blob(name);
    if (const Result<QSize> size = bytes.and_then(sizeOfPicture); !size) {
        notice(Text::tr("a texture is left out: %1").arg(size.error()));
        return {};
    }
    // The first version stored pictures as they came.
    return withoutMetadata(*bytes);
}

const StoredMesh* Package::mesh(const Node& node) {
    if (!hasSurface(node.kind)) {
        return nullptr;
    }
    const AssetName name = node.get<MeshRef>(Field::Mesh).name;
    const auto [found, isNew] = m_meshes.try_emplace({node.kind, name});
    Result<StoredMesh>& mesh = found->second;
    if (isNew) {
        mesh = isShape(node.kind) ? storedShape(node.kind) : blob(name).and_then(meshFromBlob);
        if (!mesh) {
            notice(Text::tr("the mesh of \"%1\" is left out: %2").arg(displayName(node), mesh.error()));
        }
    }
    return mesh ? &*mesh : nullptr;
}

void Package::forEachShown(const std::function<void(const Node&, const glm::dmat4&)>& visit) const {
    walk(scene, noKey, [&](const Node& node, const glm::dmat4& world) {
        const bool isVisible = node.get<bool>(Field::Visible);
        if (isVisible) {
            visit(node, world);
        }
        return isVisible;
    });
}

} // namespace diorama
