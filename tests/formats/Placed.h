// Where the things of a model that a test has read lie in the world.
#pragma once

#include "core/evaluate/WorldTransform.h"
#include "core/formats/Summary.h"
#include "tests/formats/PlainModels.h"

#include <glm/geometric.hpp>

namespace diorama::test {

using WorldPoints = std::vector<glm::dvec3>;

/// The corners of the triangles of all that is shown, in order.
inline WorldPoints shownCorners(Package package) {
    WorldPoints corners;
    package.forEachShown([&](const Node& node, const glm::dmat4& world) {
        const StoredMesh* mesh = package.mesh(node);
        for (const StoredPart& part : mesh ? mesh->parts : std::vector<StoredPart>()) {
            for (const quint32 index : part.indices) {
                corners.emplace_back(world * glm::dvec4(part.positions[index], 1));
            }
        }
    });
    return corners;
}

inline bool liesAt(const WorldPoints& found, const WorldPoints& expected, double tolerance = 1e-5) {
    for (const glm::dvec3 point : found) {
        UNSCOPED_INFO(point.x << ' ' << point.y << ' ' << point.z);
    }
    return std::ranges::equal(found, expected, [&](glm::dvec3 one, glm::dvec3 other) {
        return glm::distance(one, other) < tolerance;
    });
}

inline bool hasColor(const Material& material, glm::vec4 color) {
    UNSCOPED_INFO(material.color.r << ' ' << material.color.g << ' ' << material.color.b << ' '
                                   << material.color.a);
    return glm::distance(material.color, color) < 1e-3F;
}

/// Where a light or a camera is, the way that it faces, and its up.
inline WorldPoints aimOf(const Package& package, const QString& name) {
    const glm::dmat4 world = worldMatrix(package.scene, nodeNamed(package.scene, name).key);
    return {world[3], -world[2], world[1]};
}

inline std::vector<StoredPart> partsNamed(Package package, const QString& name) {
    const StoredMesh* mesh = package.mesh(nodeNamed(package.scene, name));
    REQUIRE(mesh);
    return mesh->parts;
}

inline QString firstCreditOf(const Package& package) {
    return package.scene.find(package.scene.childAt(noKey, 0))->get<QString>(Field::Credit);
}

} // namespace diorama::test
