// A cylinder against all the triangles of a scene. No collider is built and nothing is kept: each question
// goes through the trees that picking has already, so its answer is about the scene as it is now.
#pragma once

#include "core/evaluate/NodeGeometry.h"
#include "core/physics/Cylinder.h"

#include <functional>

namespace diorama {

/// Gives at least the meshes that reach into a box.
using MeshFinder = std::function<std::vector<PlacedMesh>(const Bounds&)>;

class Obstacles {
public:
    explicit Obstacles(MeshFinder meshesIn) : m_meshesIn(std::move(meshesIn)) {}

    /// Of contacts that come at once on the way down, it gives a floor.
    std::optional<Contact> sweep(const Cylinder& cylinder, glm::dvec3 base, glm::dvec3 motion) const;
    bool overlaps(const Cylinder& cylinder, glm::dvec3 base) const;
    std::optional<Separation> deepestOverlap(const Cylinder& cylinder, glm::dvec3 base) const;
    bool isInsideSolid(glm::dvec3 point) const;

private:
    /// Visits the triangles whose boxes `enters` accepts. Both get places relative to `base`.
    void search(const Cylinder& cylinder, glm::dvec3 base, glm::dvec3 motion,
                const std::function<bool(const Bounds&)>& enters,
                const std::function<void(const TriangleCorners&)>& visit) const;

    MeshFinder m_meshesIn;
};

} // namespace diorama
