#include "core/physics/Obstacles.h"

#include "core/geometry/RayCast.h"
#include "core/geometry/Section.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace diorama {
namespace {

/// The depth of an overlap is slow to find, and a dense model may have thousands.
constexpr int maxOverlapsCompared = 32;

/// Where the base must not be, for the box around the cylinder to stay out of `box`.
Bounds widened(const Bounds& box, const Cylinder& cylinder, double leeway) {
    return {box.min - glm::dvec3(cylinder.radius, cylinder.height, cylinder.radius) + leeway,
            box.max + glm::dvec3(cylinder.radius, 0, cylinder.radius) - leeway};
}

/// False only if nothing in the box can stop the cylinder.
bool mayMeet(const Bounds& box, const Cylinder& cylinder, glm::dvec3 motion) {
    const glm::dvec3 apart =
        glm::max(glm::max(box.min - glm::max(motion, 0.0), glm::min(motion, 0.0) - box.max), 0.0);
    const double reach = cylinder.radius - cylinder.tolerance();
    return apart.x * apart.x + apart.z * apart.z < reach * reach &&
           distanceTo({glm::dvec3(0), motion}, widened(box, cylinder, cylinder.tolerance())).value_or(2) <= 1;
}

} // namespace

std::optional<Contact> Obstacles::sweep(const Cylinder& cylinder, glm::dvec3 base, glm::dvec3 motion) const {
    const double moment = cylinder.skin() / 20 / glm::length(motion);
    std::optional<Contact> first;
    const auto latest = [&] {
        return !first ? 1 : first->share + (motion.y < 0 && !first->isFloor ? moment : -moment);
    };
    const auto mayComeFirst = [&](const Bounds& box) {
        return distanceTo({glm::dvec3(0), motion}, widened(box, cylinder, 0)).value_or(2) <= latest();
    };
    search(cylinder, base, motion, mayComeFirst, [&](const TriangleCorners& triangle) {
        std::optional<Contact> contact = cylinder.sweep(triangle, motion, latest());
        if (contact && first && motion.y < 0 && std::abs(contact->share - first->share) < moment) {
            const double share = std::min(contact->share, first->share);
            first = first->isFloor ? first : contact;
            first->share = share;
        } else if (contact && (!first || contact->share < first->share)) {
            first = contact;
        }
    });
    return first;
}

bool Obstacles::overlaps(const Cylinder& cylinder, glm::dvec3 base) const {
    bool isFound = false;
    search(
        cylinder, base, glm::dvec3(0), [&](const Bounds&) { return !isFound; },
        [&](const TriangleCorners& triangle) { isFound = cylinder.overlaps(triangle); });
    return isFound;
}

std::optional<Separation> Obstacles::deepestOverlap(const Cylinder& cylinder, glm::dvec3 base) const {
    std::optional<Separation> deepest;
    int compared = 0;
    search(
        cylinder, base, glm::dvec3(0), [&](const Bounds&) { return compared < maxOverlapsCompared; },
        [&](const TriangleCorners& triangle) {
            if (cylinder.overlaps(triangle)) {
                ++compared;
                const Separation separation = cylinder.separationFrom(triangle);
                deepest = deepest && deepest->gap <= separation.gap ? *deepest : separation;
            }
        });
    return deepest;
}

bool Obstacles::isInsideSolid(glm::dvec3 point) const {
    return std::ranges::any_of(m_meshesIn({point, point}), [&](const PlacedMesh& placed) {
        return encloses(*placed.mesh, placed.matrix, point);
    });
}

void Obstacles::search(const Cylinder& cylinder, glm::dvec3 base, glm::dvec3 motion,
                       const std::function<bool(const Bounds&)>& enters,
                       const std::function<void(const TriangleCorners&)>& visit) const {
    const Bounds swept{base + glm::min(motion, 0.0) - glm::dvec3(cylinder.radius, 0, cylinder.radius),
                       base + glm::max(motion, 0.0) +
                           glm::dvec3(cylinder.radius, cylinder.height, cylinder.radius)};
    const auto matters = [&](const Bounds& box) { return mayMeet(box, cylinder, motion) && enters(box); };
    for (const PlacedMesh& placed : m_meshesIn(swept)) {
        const Mesh& mesh = *placed.mesh;
        // The mesh is brought to the cylinder, so a mirrored, sheared or flattened one is no special case.
        glm::dmat4 matrix = placed.matrix;
        matrix[3] -= glm::dvec4(base, 0);
        const auto offer = [&](size_t firstIndex) {
            TriangleCorners triangle;
            Bounds box;
            for (size_t corner = 0; corner < 3; ++corner) {
                triangle[corner] =
                    matrix * glm::dvec4(mesh.vertices[mesh.indices[firstIndex + corner]].position, 1);
                box.include(triangle[corner]);
            }
            const double area = glm::length(glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]));
            if (std::isnormal(area) && matters(box)) {
                visit(triangle);
            }
        };
        mesh.tree.search([&](const Bounds& box) { return matters(box.transformed(matrix)); }, offer);
    }
}

} // namespace diorama
