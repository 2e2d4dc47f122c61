// The dark faces that close walls and other solids where the view is cut away. Without them, a wall would
// look hollow, and from straight above it would not show at all.
#pragma once

#include "core/evaluate/NodeGeometry.h"
#include "ui/viewport/gpu/Pass.h"

namespace diorama::drawing {

/// Of the objects that the cut goes through, this many are closed: the largest in view.
inline constexpr size_t maxCappedMeshes = 1000;

class Caps {
public:
    explicit Caps(Engine& engine);

    /// `origin` is that of the passes that will draw them.
    void fill(const std::vector<PlacedMesh>& meshes, double height, glm::dvec3 origin);
    void draw(Pass& pass) const;

private:
    Qt3DCore::QBuffer* m_buffer;
    DrawRange m_range;
};

} // namespace diorama::drawing
