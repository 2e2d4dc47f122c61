// Writing notes, and finding the way back to where one was written.
#pragma once

#include "core/scene/Conversation.h"
#include "ui/workspace/Viewpoint.h"

#include <QPointF>

namespace diorama {

class Workspace;

struct NoteSpot {
    /// In the world.
    glm::dvec3 place{0};
    /// The node that the note hangs from, and so moves with.
    Key node = noKey;
};

/// On what is under the pointer. With no pointer, on the selected node, or else in the middle of the view.
NoteSpot spotForNote(Workspace& workspace, const std::optional<QPointF>& pointer);

/// By this window's person, from its view. False if the window only watches.
bool writeNote(Workspace& workspace, const NoteSpot& spot, const QString& text);

/// The view that it was written from, moved along with the note. For one that has none, `present` is moved to
/// it.
Viewpoint viewOfNote(const Scene& scene, const Node& note, const Viewpoint& present);

/// In a room with owners, one's own words, or anyone's for an owner. Among equals, anyone deletes a whole
/// note.
bool mayDelete(const Workspace& workspace, const NoteMessage& message);

} // namespace diorama
