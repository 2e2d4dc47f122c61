// The stage of evaluation that takes cuts out of shapes. It gives each shape that is not plain the field
// `Geometry`, which holds its ShapeGeometry. It comes after the parts of instances are made, so those cut and
// are cut as any node is.
#pragma once

#include "core/base/WeakCache.h"
#include "core/scene/Scene.h"

namespace diorama {

class ShapeGeometry;

/// It is cheap to copy. The copies share their geometries, so an Edit gets the mesh that its preview made.
class Cutter {
public:
    Cutter();

    /// Where the scene began as a copy of the last one, the cost follows what has changed.
    void follow(const Scene& uncut);
    const Scene& shown() const { return m_shown; }

private:
    class Update;

    Scene m_uncut;
    Scene m_shown;
    /// For each cut, hidden or not, the shape above it or `noKey`.
    SharedMap<Key, Key> m_shapeAbove;
    /// The same, as pairs of a shape and its cut.
    SharedMap<std::pair<Key, Key>, std::monostate> m_cuts;
    /// The shown nodes that have a geometry. All others are those of the uncut scene.
    SharedMap<Key, NodeRef> m_withGeometry;
    std::shared_ptr<WeakCache<ShapeGeometry>> m_geometries;
};

} // namespace diorama
