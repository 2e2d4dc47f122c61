// What the panel, the inspector and drops share when they put a material on objects.
#pragma once

#include "core/edit/Edit.h"

#include <QPointF>

namespace diorama {

class Workspace;

struct MaterialTarget {
    /// Shapes and meshes. Empty where there is nothing to put a material on.
    QList<Key> surfaces;
    /// The name of a model's own material, or of a shape's face, unless it is for all of each surface.
    std::optional<QString> part;
    /// What to highlight.
    Key under = noKey;

    bool operator==(const MaterialTarget&) const = default;
};

/// The shape or the part of a model that is there, also if it is locked. A shape's face is named if that is
/// wanted, or if its faces have materials.
MaterialTarget partUnder(Workspace& workspace, QPointF pixel, bool wantsFace = false);
/// What a drop there is for: that shape or part, or with Shift the whole model or group. If that is one of
/// several selected objects, it is for all of them. With Ctrl it is for just one part or face.
MaterialTarget materialTargetAt(Workspace& workspace, QPointF pixel, Qt::KeyboardModifiers modifiers);

/// The scene's, or else a grid material that has not entered it yet, or else null.
NodeRef offeredMaterial(const Scene& scene, Key key);
/// Makes the picture of the grid materials available, with a notice if it cannot be stored.
void storeGridPicture(Workspace& workspace);
/// The Edit, which uses the material, and brings it into the scene if it is a grid material.
Edit usingMaterial(Workspace& workspace, Key material, Batch edit);

/// For a preview, or to submit.
Edit assigning(Workspace& workspace, const MaterialTarget& target, Key material);
/// Submits that, or says why there is nothing to do.
void assignMaterial(Workspace& workspace, const MaterialTarget& target, Key material);
/// Makes a plain material, puts it on the target if there is one, and selects it.
void addNewMaterial(Workspace& workspace, const MaterialTarget& target = {});
/// Makes materials of how the surfaces look, and selects the first.
void makeMaterialFromLook(Workspace& workspace, const QList<Key>& surfaces);
/// Makes a model's own material a shared one, and selects that.
void shareOwnMaterial(Workspace& workspace, const QList<Key>& surfaces, const QString& name);

} // namespace diorama
