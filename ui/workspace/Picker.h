// What lies under a point of the viewport, in the scene as it is drawn.
#pragma once

#include "core/edit/Patch.h"
#include "core/evaluate/NodeGeometry.h"
#include "core/evaluate/RayCastIndex.h"

#include <QRectF>

namespace diorama {

class AssetCache;
class Previews;
class Selection;
class ViewState;

class Picker {
public:
    Picker(const Previews& previews, const ViewState& view, const Selection& selection, AssetCache& assets)
        : m_previews(previews), m_view(view), m_selection(selection), m_assets(assets) {}

    void follow(const Patch& shown);

    /// The nearest shape or marker; locked ones are looked through. `noKey` if there is none.
    Key nodeAt(QPointF pixel);
    /// Those of which a good part is in the box, so that the ground under them is not taken too.
    QList<Key> nodesIn(const QRectF& box);
    /// All that could be picked from somewhere.
    QList<Key> pickable();

    /// What a click on the node takes: the outermost group or model around it that one has not gone into. One
    /// is in the groups around the active node, and in `entered`.
    Key wholeOf(Key key, Key entered = noKey) const { return wholesOf({key}, entered).first(); }
    QList<Key> wholesOf(const QList<Key>& keys, Key entered = noKey) const;

    /// Locked shapes count here: one can stand things on a locked floor.
    std::optional<NodeHit> surfaceAlong(const Ray& ray, const QSet<Key>& ignored = {});
    /// A surface, or else the ground if that is not far off.
    std::optional<SurfaceHit> footingAt(QPointF pixel, const QSet<Key>& ignored = {});
    /// The same, or else the point at the depth of the camera's target.
    glm::dvec3 pointAt(QPointF pixel);
    /// The vertex nearest to the pixel, of the accepted shapes around it.
    std::optional<glm::dvec3> vertexNear(QPointF pixel, const std::function<bool(Key)>& accepts,
                                         double reach = 40);
    /// The one that a drag from there holds the selection by. It may be a good way off.
    std::optional<glm::dvec3> selectedVertexNear(QPointF pixel);

    /// Itself, or by a node above it.
    bool isSelected(Key key) const;
    /// Whether isolation leaves it in view.
    bool isInView(Key key) const;

private:
    using Entry = RayCastIndex::Entry;

    const Scene& scene() const;
    Key wholeUnder(Key parent, QHash<Key, Key>& known) const;
    bool isPickable(const Entry& entry) const;
    PlacedMesh meshFor(Key key) const;
    std::optional<NodeHit> cast(const Ray& ray, const RayCastIndex::Filter& accepts);
    void searchScreen(const QRectF& box, const std::function<void(const Entry&, const QRectF&)>& visit);

    const Previews& m_previews;
    const ViewState& m_view;
    const Selection& m_selection;
    AssetCache& m_assets;
    RayCastIndex m_index;
};

} // namespace diorama
