// The figure for scale and the people who walk, as nodes that only the picture has. So they are lit, cast
// shadows and stand behind things, but are never picked, walked into, saved or exported.
#pragma once

#include "core/edit/Patch.h"

#include <QSet>

#include <utility>

namespace diorama {
class People;
class ViewState;
} // namespace diorama

namespace diorama::drawing {

/// Of those in view.
inline constexpr qsizetype maxFigures = 32;

class Figures {
public:
    /// Returns what has changed since it was last called.
    Patch follow(const ViewState& view, const People& people);

    /// The same for the ghosts of what has been moved or deleted.
    Patch showGhosts(const Scene& ghosts) { return difference(std::exchange(m_ghosts, ghosts), ghosts); }

    Scene addedTo(Scene scene) const;
    QSet<Key> keys() const;

private:
    Key keyAt(qsizetype index);

    QList<NodeRef> m_nodes;
    Scene m_ghosts;
    QList<Key> m_keys;
    KeySource m_freshKeys;
};

} // namespace diorama::drawing
