// Editing a prefab in place. An *opened* instance is shown as a group that holds its prefab's own nodes, and
// until it is closed nothing else in the scene can be picked or selected.
#pragma once

#include "core/scene/Scene.h"

namespace diorama {

class Previews;
class Workspace;
struct Other;

/// The innermost one, or `noKey`.
Key openedInstance(const Previews& previews);

/// Whether the node of the drawn scene can be selected just now. Notes and resources always can.
bool isInReach(const Previews& previews, Key key);

/// Of an instance that is opened here or by someone else. Null if either of the two is gone.
const Node* prefabOfOpened(const Workspace& workspace, Key instance);

/// The innermost one that this person has opened. Null if there is none.
const Node* prefabEditedBy(const Workspace& workspace, const Other& other);

/// The node itself if it is an instance, or else the one from whose prefab it comes. Null for any other node.
const Node* nearestInstance(const Scene& shown, Key key);

/// The instance or part that the node was added to. Null for any other node.
const Node* adopterOf(const Scene& shown, const Node& node);

/// In the whole scene, also inside other instances.
qsizetype instanceCount(const Workspace& workspace, Key prefab);

/// The shown scene as it is with nothing opened, for what leaves the window.
Scene closedScene(const Workspace& workspace);

/// Opens the prefab of the nearest instance. In place of a part, the node that it comes from is selected.
void openPrefabAt(Workspace& workspace, Key key);

/// Leaves this many opened, and selects the outermost one that it closes.
void closePrefabsTo(Workspace& workspace, qsizetype depth);
/// Closes the innermost one, if there is any.
void closePrefab(Workspace& workspace);

/// For the Workspace: keeps the selection in reach, and says so when an Edit ends or redirects the editing.
void watchOpenedPrefabs(Workspace& workspace);

} // namespace diorama
