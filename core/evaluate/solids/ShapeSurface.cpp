#include "core/evaluate/solids/ShapeSurface.h"

#include "core/evaluate/land/LandGeometry.h"
#include "core/evaluate/markers/Volumes.h"
#include "core/evaluate/solids/Cuts.h"
#include "core/evaluate/solids/ShapeGeometry.h"

#include <glm/ext/matrix_transform.hpp>

namespace diorama {

std::shared_ptr<const Mesh> meshOfShape(const Node& node) {
    static const Mesh nothing;
    if (const auto land = landGeometryOf(node)) {
        return {land, &land->mesh()};
    }
    if (const auto geometry = isCut(node) ? nullptr : geometryOf(node)) {
        return {geometry, &geometry->mesh()};
    }
    // These last as long as the program, so nothing owns them.
    return {std::shared_ptr<const Mesh>(), isCut(node) || isLand(node.kind) ? &nothing : meshOf(node.kind)};
}

glm::vec3 stretchOf(const Node& node) {
    if (!node.has(Field::Size)) {
        return glm::vec3(1);
    }
    const auto geometry = geometryOf(node);
    return !geometry || geometry->parameters().isStretched ? node.get<glm::vec3>(Field::Size) : glm::vec3(1);
}

glm::dmat4 meshMatrix(const Node& node, const glm::dmat4& world) {
    glm::dmat4 matrix = glm::scale(world, glm::dvec3(stretchOf(node)));
    matrix[3] = {middleOf(node, world), 1};
    return matrix;
}

glm::dvec3 middleOf(const Node& node, const glm::dmat4& world) {
    return node.has(Field::Centre) ? world * glm::dvec4(node.get<glm::vec3>(Field::Centre), 1) : world[3];
}

Bounds sizeBoxOf(const Node& shape) {
    const glm::dvec3 half = shape.kind == Kind::Volume ? glm::dvec3(sizeOfVolume(shape)) / 2.0
                                                       : meshOf(shape.kind)->bounds.max *
                                                             glm::dvec3(shape.get<glm::vec3>(Field::Size));
    const glm::dvec3 centre = shape.get<glm::vec3>(Field::Centre);
    return {centre - half, centre + half};
}

std::vector<glm::dvec3> outlineOfCut(const Node& cut, const glm::dmat4& world, std::optional<double> top) {
    const auto geometry = geometryOf(cut);
    const std::vector<glm::vec3>& outline = geometry->outline();
    const glm::dmat4 matrix = meshMatrix(cut, world);
    std::vector<glm::dvec3> ends;
    for (size_t index = 0; index < outline.size(); index += 2) {
        glm::dvec3 low = matrix * glm::dvec4(outline[index], 1);
        glm::dvec3 high = matrix * glm::dvec4(outline[index + 1], 1);
        if (low.y > high.y) {
            std::swap(low, high);
        }
        if (!top || high.y <= *top) {
            ends.insert(ends.end(), {low, high});
        } else if (low.y < *top) {
            ends.insert(ends.end(), {low, glm::mix(low, high, (*top - low.y) / (high.y - low.y))});
        }
    }
    return ends;
}

std::optional<std::vector<Hull>> hullsOfShape(const Node& node) {
    if (!isSolid(node.kind) || isCut(node)) {
        return std::vector<Hull>();
    }
    const auto geometry = geometryOf(node);
    auto hulls = hullsOfSolid({.shape = shapeOf(node),
                               .cuts = geometry ? geometry->parameters().solid.cuts : std::vector<Solid>()});
    for (size_t index = 0; hulls && index < hulls->size(); ++index) {
        for (glm::vec3& corner : (*hulls)[index]) {
            corner += node.get<glm::vec3>(Field::Centre);
        }
    }
    return hulls;
}

} // namespace diorama
