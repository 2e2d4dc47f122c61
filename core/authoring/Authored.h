// What the functions of this folder share. Each works out an Edit's finished numbers from a scene, and needs
// no window, so that a menu and a script get the same result. Give them the shown scene of the draft, which
// is the Model with one's own waiting Edits applied. They pass over keys that are not in it. Their Edits may
// name parts of instances, and prefabs/StoredEdit.h turns those into what the Model takes.
#pragma once

#include "core/edit/Edit.h"

namespace diorama {

/// An Edit, and what its author should be told about it.
struct Authored {
    Edit edit;
    /// Nodes whose shape in the world changes, because keeping it would take shear or the parent is flat.
    QList<Key> distorted;
};

/// Tells the author that this many nodes were distorted.
QString distortionNotice(qsizetype count);

/// The nodes that a command acts on: those that exist and lie under none of the others, without the
/// environment, other resources, strokes and generated nodes.
QList<Key> objectsAmong(const Scene& scene, const QList<Key>& keys);

/// For working out a Batch's later parts from what the earlier ones did. An Edit that is refused changes
/// nothing.
void applyIfItFits(Scene& scene, const History& history, const Edit& edit);

} // namespace diorama
