#include "core/evaluate/NodeGeometry.h"

#include "core/evaluate/land/LandGeometry.h"
#include "core/evaluate/solids/ShapeSurface.h"

#include <glm/ext/matrix_transform.hpp>

namespace diorama {

Bounds boundsOf(const Node& node) {
    if (node.kind == Kind::Mesh) {
        const auto mesh = node.get<MeshRef>(Field::Mesh);
        return {mesh.min, mesh.max};
    }
    if (const auto land = landGeometryOf(node)) {
        return land->bounds;
    }
    const auto mesh = meshOfShape(node);
    if (!mesh || mesh->bounds.isEmpty()) {
        return {};
    }
    const glm::dvec3 stretch = stretchOf(node);
    const glm::dvec3 centre = node.get<glm::vec3>(Field::Centre);
    return {centre + mesh->bounds.min * stretch, centre + mesh->bounds.max * stretch};
}

PlacedMesh placedMesh(const Node& node, const glm::dmat4& matrix, std::shared_ptr<const Mesh> mesh) {
    if (mesh) {
        return {std::move(mesh), meshMatrix(node, matrix)};
    }
    const Bounds box = boundsOf(node);
    return {{std::shared_ptr<const Mesh>(), meshOf(Kind::Box)},
            glm::scale(glm::translate(matrix, box.center()), box.size())};
}

Material materialOf(const Node& node, Material own) {
    const auto overrideOf = [&](Field field, auto fallback) {
        const Value value = node.value(field);
        const auto* given = std::get_if<decltype(fallback)>(&value);
        return given ? *given : fallback;
    };
    if (const Value color = node.value(Field::Color); std::holds_alternative<Color>(color)) {
        own.color = {linearOf(std::get<Color>(color)), own.color.a};
    }
    own.metallic = overrideOf(Field::Metallic, own.metallic);
    own.roughness = overrideOf(Field::Roughness, own.roughness);
    if (const auto opacity = node.get<float>(Field::Opacity); opacity < 1) {
        own.color.a = own.alphaMode == AlphaMode::Opaque ? opacity : own.color.a * opacity;
        own.alphaMode = AlphaMode::Blend;
    }
    if (const auto picture = node.get<AssetName>(Field::Texture); !picture.isNull()) {
        own.setColorPicture(picture);
    }
    if (const auto glow = node.get<float>(Field::Emission); glow > 0) {
        own.emission = glm::vec3(own.color) * glow;
        own.texture(Slot::Emission) = own.texture(Slot::Color);
    }
    return own;
}

} // namespace diorama
