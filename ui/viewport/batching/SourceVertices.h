// Gives a simplified triangle the material, normals, colours and texture coordinates of the surface that it
// stands for. meshoptimizer looks at positions alone.
#pragma once

#include "core/geometry/Mesh.h"

#include <array>

namespace diorama::drawing {

/// A *chart* is a piece of a surface over which texture coordinates and colours run on with no seam. These
/// are a number for each vertex, the same throughout its chart.
using Charts = std::vector<quint32>;

Charts chartsOf(const Mesh& mesh);

class SourceVertices {
public:
    using Corners = std::array<glm::vec3, 3>;

    struct Match {
        /// Where, in the mesh's indices, the triangle is that lies under the middle of the simplified one.
        size_t firstIndex = 0;
        Corners positions{};
        /// The mesh's vertices, from which the corners take all but their positions.
        std::array<quint32, 3> vertices{};
    };

    /// A simplified triangle lies within `reach` of the mesh's surface. With no charts, each shows only the
    /// patch of a picture that lies under its middle, which will do for one that is small on screen.
    SourceVertices(const Mesh& mesh, double reach, Charts charts)
        : m_mesh(mesh), m_reach(reach), m_charts(std::move(charts)) {}

    /// Each corner is at a vertex of the mesh.
    Match match(const Corners& corners) const;

private:
    size_t triangleUnder(const Corners& corners) const;
    quint32 vertexFor(glm::vec3 corner, size_t firstIndex) const;

    const Mesh& m_mesh;
    double m_reach;
    Charts m_charts;
};

} // namespace diorama::drawing
