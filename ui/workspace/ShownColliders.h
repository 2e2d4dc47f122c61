// The colliders of what a window shows, with its drags. They are found through the Picker's tree, and so are
// always those of the scene as it is now.
#pragma once

#include "core/physics/Colliders.h"

namespace diorama {

class Workspace;

class ShownColliders {
public:
    explicit ShownColliders(Workspace& workspace) : m_workspace(workspace) {}

    /// These two take the key of a shape that the Picker has found. The first makes no mesh.
    Collision collisionOf(Key shape) const;
    std::optional<PlacedCollider> of(Key shape);

    /// The pieces of those whose bounds reach into the box.
    std::vector<PlacedMesh> piecesIn(const Bounds& box);
    bool isEmpty() const;

private:
    Workspace& m_workspace;
    Colliders m_colliders;
};

} // namespace diorama
