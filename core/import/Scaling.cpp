#include "core/import/Scaling.h"

#include "core/assets/Blobs.h"
#include "core/assets/MeshBlob.h"
#include "core/base/Text.h"
#include "core/import/ImportPlacement.h"
#include "core/scene/Hierarchy.h"

#include <algorithm>

namespace diorama {
namespace {

Result<MeshRef> scaledMesh(const AssetName& name, float factor) {
    const Blobs blobs = Blobs::ofThisMachine();
    Result<StoredMesh> mesh = blobs.read(name).and_then(meshFromBlob);
    if (!mesh) {
        return failure(mesh.error());
    }
    for (StoredPart& part : mesh->parts) {
        for (glm::vec3& position : part.positions) {
            position *= factor;
        }
    }
    const Bounds bounds = mesh->bounds();
    return meshToBlob(*mesh)
        .and_then([&](const QByteArray& blob) { return blobs.put(blob); })
        .map([&](const AssetName& scaled) {
            return MeshRef{scaled, bounds.min, bounds.max};
        });
}

void multiplyField(Node& node, Field field, float factor) {
    if (hasField(node.kind, field)) {
        const FieldInfo& info = infoOf(field);
        node.set(field, std::clamp(node.get<float>(field) * factor, info.minimum, info.maximum));
    }
}

Node withScaledLengths(Node node, float factor) {
    node.transform.position *= factor;
    for (Field field : {Field::NearClip, Field::FarClip, Field::ViewHeight}) {
        multiplyField(node, field, factor);
    }
    // A lamp's light falls off with the square of the distance.
    if (hasField(node.kind, Field::Range)) {
        multiplyField(node, Field::Range, node.get<float>(Field::Range) < unlimitedRange ? factor : 1);
        multiplyField(node, Field::Intensity, factor * factor);
    }
    return node;
}

Result<Scene> scaledNodes(const Scene& model, float factor) {
    Scene scaled;
    QHash<AssetName, MeshRef> meshes;
    for (Key key : withDescendants(model, model.children(noKey))) {
        Node node = withScaledLengths(*model.find(key), factor);
        if (!check(Field::Position, node.transform.position)) {
            return failure(Text::tr("at that scale it is too large"));
        }
        if (const AssetName name = node.get<MeshRef>(Field::Mesh).name; !name.isNull()) {
            const Result<MeshRef> mesh = meshes.contains(name) ? meshes[name] : scaledMesh(name, factor);
            if (!mesh) {
                return failure(mesh.error());
            }
            node.set(Field::Mesh, meshes[name] = *mesh);
        }
        scaled.put(share(std::move(node)));
    }
    return scaled;
}

} // namespace

Result<ImportedFile> atScale(ImportedFile model, float scale) {
    float& unit = model.source.space.unit;
    if (unit == scale || !model.statesItsSpace() || isSceneFile(model.source.path)) {
        return model;
    }
    // Reload is to remember the name that the file gave the top node, and not the one that it has here.
    if (const std::optional<SourceBase> base = SourceBase::of(model.root())) {
        model.scene.put(share(model.root().with(Field::Name, base->node.name)));
    }
    const Result<Scene> scaled = scaledNodes(model.scene, scale / unit);
    if (!scaled) {
        return failure(Text::tr("%1: %2").arg(QFileInfo(model.source.path).fileName(), scaled.error()));
    }
    unit = scale;
    model.scene = asOneModel(*scaled, model.source);
    return model;
}

} // namespace diorama
