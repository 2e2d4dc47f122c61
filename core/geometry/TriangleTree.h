// Boxes within boxes around a mesh's triangles, so that a ray is tried against few of them.
#pragma once

#include "core/geometry/Bounds.h"

#include <QtGlobal>

#include <functional>
#include <vector>

namespace diorama {

struct Mesh;

class TriangleTree {
public:
    TriangleTree() = default;
    explicit TriangleTree(const Mesh& mesh);

    using Enters = std::function<bool(const Bounds& box)>;
    /// The triangle's corners are at this place in `Mesh::indices` and the two after it.
    using Visit = std::function<void(size_t firstIndex)>;

    /// Visits every triangle but those in a box that is not entered.
    void search(const Enters& enters, const Visit& visit) const;

private:
    struct Box {
        glm::vec3 min{std::numeric_limits<float>::max()};
        glm::vec3 max{std::numeric_limits<float>::lowest()};
    };

    void searchWithin(size_t level, size_t parent, const Enters& enters, const Visit& visit) const;

    /// Neighbours in space are mostly neighbours here.
    std::vector<quint32> m_triangles;
    /// A box of the first level holds a run of triangles, and any other a run of the level before.
    std::vector<std::vector<Box>> m_levels;
};

} // namespace diorama
