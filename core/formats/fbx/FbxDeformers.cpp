#include "core/formats/fbx/FbxDeformers.h"

#include "core/base/Text.h"
#include "core/formats/fbx/FbxTransform.h"

#include <glm/gtc/type_ptr.hpp>

namespace diorama {
namespace {

void addFbxShape(IndexedModel& model, const FbxRecord& shape, double weight) {
    const std::vector<qint32> indices = shape["Indexes"].indices();
    const std::vector<double> offsets = shape["Vertices"].numbers();
    for (size_t place = 0; place < std::min(indices.size(), offsets.size() / 3); ++place) {
        if (size_t(indices[place]) >= model.positions.size()) {
            giveUp(Text::tr("a vertex index is out of range"));
        }
        model.positions[size_t(indices[place])] += glm::make_vec3(&offsets[place * 3]) * weight;
    }
}

/// A channel passes through its shapes in turn. Each is whole at its own percentage, which for the last is
/// 100.
void applyFbxChannel(IndexedModel& model, const FbxObject& channel) {
    const std::vector<const FbxObject*> shapes = channel.sourcesOf("Geometry");
    const double percent =
        channel.properties.number("DeformPercent", channel.record["DeformPercent"].number().value_or(0));
    if (shapes.empty() || !std::isnormal(percent)) {
        return;
    }
    std::vector<double> stops = channel.record["FullWeights"].numbers();
    // Blender has one of those for each vertex.
    if (shapes.size() == 1 || stops.size() != shapes.size()) {
        addFbxShape(model, shapes.back()->record, percent / 100);
        return;
    }
    const auto next =
        size_t(std::find_if(stops.begin(), stops.end() - 1, [&](double stop) { return percent <= stop; }) -
               stops.begin());
    const double earlier = next == 0 ? 0 : stops[next - 1];
    const double share = stops[next] > earlier ? (percent - earlier) / (stops[next] - earlier) : 1;
    addFbxShape(model, shapes[next]->record, share);
    if (next > 0) {
        addFbxShape(model, shapes[next - 1]->record, 1 - share);
    }
}

/// A cluster is one bone's hold on the mesh. Its `Transform` leads from the mesh's model to the bone, as
/// bound.
void applyFbxSkin(IndexedModel& mesh, const FbxObject& skin, const FbxObject& model,
                  const FbxWorldMatrices& worlds) {
    const glm::dmat4 geometric = geometricTransformOf(model.properties);
    const glm::dmat4 meshToWorld = worlds.at(&model) * geometric;
    if (!std::isnormal(glm::determinant(meshToWorld))) {
        return;
    }
    SkinPose pose(mesh.positions.size());
    for (const FbxObject* cluster : skin.sourcesOf("Deformer")) {
        const auto bone = worlds.find(cluster->sourceOf("Model"));
        const std::vector<double> bound = cluster->record["Transform"].numbers();
        if (bone == worlds.end() || bound.size() != 16) {
            continue;
        }
        const glm::dmat4 matrix =
            glm::inverse(meshToWorld) * bone->second * glm::make_mat4(bound.data()) * geometric;
        const std::vector<qint32> indices = cluster->record["Indexes"].indices();
        const std::vector<double> weights = cluster->record["Weights"].numbers();
        for (size_t place = 0; place < std::min(indices.size(), weights.size()); ++place) {
            pose.add(indices[place], matrix, weights[place]);
        }
    }
    pose.apply(mesh, glm::dmat4(1));
}

} // namespace

void applyFbxDeformers(ParsedMesh& mesh, const FbxObject& geometry, const FbxObject& model,
                       const FbxWorldMatrices& worlds, PackageBuilder& builder) {
    const std::vector<const FbxObject*> deformers = geometry.sourcesOf("Deformer");
    for (const FbxObject* deformer : deformers) {
        if (deformer->subclass == "BlendShape") {
            builder.leaveOut(Text::tr("morph targets"));
            for (const FbxObject* channel : deformer->sourcesOf("Deformer")) {
                applyFbxChannel(mesh.model, *channel);
            }
        }
    }
    if (const auto skin = std::ranges::find(deformers, "Skin", &FbxObject::subclass);
        skin != deformers.end()) {
        builder.leaveOut(Text::tr("skins"));
        applyFbxSkin(mesh.model, **skin, model, worlds);
    }
}

} // namespace diorama
