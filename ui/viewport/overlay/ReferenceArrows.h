// An arrow for each reference. It keeps who points at whom, so that a frame reads no values, and its cost
// does not grow with the scene.
#pragma once

#include "core/edit/Patch.h"
#include "ui/viewport/overlay/OverlayGeometry.h"

#include <set>

namespace diorama {
class Workspace;
}

namespace diorama::drawing {

/// Of the selection, and as many again of the others.
inline constexpr size_t maxReferenceArrows = 500;

class ReferenceArrows {
public:
    /// A holder and its target.
    using Link = std::pair<Key, Key>;

    explicit ReferenceArrows(const Scene& scene);

    void follow(const Scene& scene, const Patch& patch);

    /// Those from and to the selected nodes. Then all others if they are few enough, or else those from and
    /// to the nodes that are near.
    std::set<Link> linksToDraw(const QList<Key>& selected, const QList<Key>& nearby) const;
    void addTo(OverlayGeometry& geometry, Workspace& workspace, const QList<Key>& nearby) const;

private:
    void renew(const Scene& scene, Key holder);
    void addLinksAt(std::set<Link>& links, const QList<Key>& keys) const;

    std::set<Link> m_links;
    /// The same, each the other way round.
    std::set<Link> m_reversed;
};

} // namespace diorama::drawing
