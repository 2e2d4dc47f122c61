// Questions about parents and children.
#pragma once

#include "core/scene/Scene.h"

#include <QHash>

namespace diorama {

/// Whether the node and all above it are visible.
bool isShown(const Scene& scene, Key key);

/// Whether the node or any above it is locked, which keeps it from being picked or dragged.
bool isLocked(const Scene& scene, Key key);

/// Whether `key` is `ancestor`, or lies under it.
bool isWithin(const Scene& scene, Key key, Key ancestor);

/// The terrain or the path that a generated node comes from, and for any other node its own key.
Key ownerOf(const Scene& scene, Key key);

/// The definition that the node is, or lies in; `noKey` if there is none.
Key prefabAround(const Scene& scene, Key key);

/// Whether the node is there, and may have children.
bool canBeParent(const Scene& scene, Key key);

/// Those of `keys` that exist and lie under none of the others, once each, in the order given.
QList<Key> topmost(const Scene& scene, const QList<Key>& keys);

/// The nodes and all under them, once each, parents first.
QList<Key> withDescendants(const Scene& scene, const QList<Key>& keys);

/// Checks that nodes hang from the top by a chain of parents that exist. It remembers the chains that it has
/// followed, so the scene must not change meanwhile. An anchor counts as deep as any part that it may stand
/// for, so that the depth of the shown scene has a limit too.
class HierarchyCheck {
public:
    explicit HierarchyCheck(const Scene& scene) : m_scene(scene) {}

    Result<> operator()(const Node& node);

private:
    const Scene& m_scene;
    QHash<Key, int> m_depths;
};

/// Whether the scene is within its limits, and stays so with that much more.
Result<> checkRoomFor(const Scene& scene, qsizetype moreNodes = 0, qsizetype moreBytes = 0);

/// Checks how every node hangs, and their number.
Result<> check(const Scene& scene);

} // namespace diorama
