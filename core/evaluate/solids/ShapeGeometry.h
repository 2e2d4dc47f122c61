// The geometry of a shape that needs more than its kind's unit mesh. Shapes with equal parameters share it,
// and each part of it is made when it is first asked for, on any thread.
#pragma once

#include "core/geometry/solids/ShapeMesh.h"
#include "core/geometry/solids/SolidMesh.h"

#include <mutex>

namespace diorama {

struct GeometryParameters {
    /// Its size is 1 where the mesh is stretched.
    Solid solid;
    Faces faces = Faces::Joined;
    /// The mesh is of unit size and its node's size goes into the matrix, so that all sizes share it.
    bool isStretched = false;
    /// Some were left out of `solid`.
    bool hasTooManyCuts = false;

    /// Of a shape, with those cuts. Nothing for a plain shape, which its kind's unit mesh serves.
    static std::optional<GeometryParameters> of(const Node& shape, std::vector<Solid> cuts = {});

    Digest digest() const;
};

class ShapeGeometry {
public:
    explicit ShapeGeometry(GeometryParameters parameters) : m_parameters(std::move(parameters)) {}

    const GeometryParameters& parameters() const { return m_parameters; }

    /// It has no parts if the cuts leave nothing.
    const Mesh& mesh() const;
    /// Whether carving was given up. The mesh is then that of the uncut shape.
    bool isTooIntricate() const;
    /// The two ends of each line, in the mesh's space.
    const std::vector<glm::vec3>& outline() const;

private:
    GeometryParameters m_parameters;
    mutable std::once_flag m_meshIsMade;
    mutable Mesh m_mesh;
    mutable bool m_isTooIntricate = false;
    mutable std::once_flag m_outlineIsMade;
    mutable std::vector<glm::vec3> m_outline;
};

/// Null for a plain shape, and for a node that is no shape. A node that is not from a shown scene gets a
/// geometry of its own, with no cuts.
std::shared_ptr<const ShapeGeometry> geometryOf(const Node& node);

} // namespace diorama
