// Texture coordinates in metres, which follow from where a surface lies in the world and not from its mesh.
//
// Each triangle gets a *guide*, which depends on the mesh alone, so that all copies can share it:
//  - A flat face is projected along its normal. Pictures then keep their size at any angle, and faces that
//    lie in one plane line up.
//  - The side of a cylinder around the mesh's Y axis is unrolled.
//  - Any other curved surface is projected along the nearest of the mesh's axes. Along its own normal, each
//    triangle would show a different patch of the picture.
// `metreUv` then places each vertex. resources/shaders/tiling.glsl does the same, and must stay in step.
#pragma once

#include "core/geometry/Mesh.h"

#include <span>

namespace diorama {

/// The direction in the mesh to project along. Where that is zero, `w` is the way around the cylinder, in the
/// mesh's units.
using TilingGuide = glm::vec4;

/// The same triangles in the same order, with a vertex split wherever its triangles have different guides.
struct GuidedTriangles {
    /// These two have one for each new vertex.
    std::vector<quint32> sources;
    std::vector<TilingGuide> guides;
    std::vector<quint32> indices;

    /// One of the mesh's attributes for the new vertices. An empty one stays empty.
    template <typename T>
    std::vector<T> spread(const std::vector<T>& attribute) const {
        std::vector<T> values;
        for (size_t index = 0; !attribute.empty() && index < sources.size(); ++index) {
            values.push_back(attribute[sources[index]]);
        }
        return values;
    }
};

GuidedTriangles guideTriangles(std::span<const Vertex> vertices, std::span<const quint32> indices);

/// Seen from the front, u grows to the right and v downwards. On a floor they are X and Z.
glm::dvec2 metreUv(glm::vec3 position, TilingGuide guide, const glm::dmat4& meshToWorld);

} // namespace diorama
