// The convex hulls that stand for an object while it falls.
#pragma once

#include "core/authoring/Extent.h"

#include <map>

namespace diorama {

using HullPoints = std::vector<glm::dvec3>;

class PropHulls {
public:
    explicit PropHulls(MeshLookup meshes) : m_meshes(std::move(meshes)) {}

    /// In the world, for the visible surfaces of the node and of those under it. There are none if it holds a
    /// terrain or a path. It stops once there are more than `most`.
    std::vector<HullPoints> of(const Scene& scene, Key key, size_t most);

private:
    const HullPoints& outermostOf(const std::shared_ptr<const Mesh>& mesh);

    MeshLookup m_meshes;
    std::map<const Mesh*, std::pair<std::shared_ptr<const Mesh>, HullPoints>> m_known;
};

} // namespace diorama
