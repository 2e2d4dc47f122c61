#include "core/formats/Package.h"

#include "core/assets/MeshAssembly.h"
#include "core/assets/PictureBlob.h"
#include "core/assets/PictureMetadata.h"
#include "core/base/Text.h"
#include "core/evaluate/Evaluator.h"
#include "core/evaluate/ResourceProblems.h"
#include "core/evaluate/WorldTransform.h"
#include "core/evaluate/solids/Cuts.h"
#include "core/evaluate/solids/ShapeSurface.h"
#include "core/formats/land/HeightDecoder.h"

namespace diorama {

void Package::evaluate() {
    Evaluator evaluator;
    evaluator.readHeightsFrom(heightsFromBlobs(std::bind_front(&Package::blob, this)));
    evaluator.follow(scene);
    for (const ResourceProblem& problem : resourceProblemsOf(scene, evaluator.prefabs().nesting())) {
        notice(problem.text(scene));
    }
    scene = evaluator.shown();
}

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
    return folder && !made.contains(name) ? folder->read(name) : made.value(name);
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
    if (node.kind != Kind::Mesh) {
        return shape(node);
    }
    const AssetName name = node.get<MeshRef>(Field::Mesh).name;
    const auto [found, isNew] = m_meshes.try_emplace(name);
    Result<StoredMesh>& mesh = found->second;
    if (isNew) {
        mesh = blob(name).and_then(meshFromBlob);
        if (!mesh) {
            notice(Text::tr("the mesh of \"%1\" is left out: %2").arg(displayName(node), mesh.error()));
        }
    }
    return mesh ? &*mesh : nullptr;
}

AssetName Package::addMesh(StoredMesh mesh) {
    const AssetName name = AssetName::of(QByteArray::number(qsizetype(m_meshes.size())));
    m_meshes.insert_or_assign(name, std::move(mesh));
    return name;
}

const StoredMesh* Package::shape(const Node& node) {
    if (const QString problem = cutProblemOf(scene, node); !problem.isEmpty()) {
        notice(problem);
    }
    if (const QString problem = landProblemOf(node); !problem.isEmpty()) {
        notice(problem);
    }
    const std::shared_ptr<const Mesh> mesh = meshOfShape(node);
    const glm::vec3 stretch = stretchOf(node);
    const auto centre = node.get<glm::vec3>(Field::Centre);
    const auto [found, isNew] =
        m_shapes.try_emplace({mesh, {stretch.x, stretch.y, stretch.z, centre.x, centre.y, centre.z}});
    if (isNew) {
        found->second = storedShape(*mesh, stretch);
        found->second.name = labelOf(node.kind);
        for (StoredPart& part : found->second.parts) {
            std::ranges::for_each(part.positions, [&](glm::vec3& position) { position += centre; });
        }
    }
    return mesh->parts.empty() ? nullptr : &found->second;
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
