// The colliders that one view shows, and their legend. The cost follows what is in view, and an Edit adds
// only that of the colliders whose meshes it changed.
#pragma once

#include "ui/tools/Overlay.h"
#include "ui/viewport/batching/Frustum.h"
#include "ui/workspace/ShownColliders.h"

namespace diorama::drawing {

/// Those that are largest on screen are shown.
inline constexpr size_t maxShownColliders = 2000;
/// For meshes, and as many again for the rest, so that a terrain leaves room for what stands on it. The
/// others show just the corners of their bounds.
inline constexpr qsizetype maxColliderTriangles = 100'000;

QColor colorOfCollision(Collision form);

struct CollidersInView {
    std::vector<PlacedCollider> whole;
    std::vector<std::pair<Collision, Bounds>> cornersOnly;
    bool areSomeLeftOut = false;

    static CollidersInView of(Workspace& workspace, ShownColliders& colliders, const Frustum& frustum);

    Overlay legend(QSizeF view) const;
};

} // namespace diorama::drawing
