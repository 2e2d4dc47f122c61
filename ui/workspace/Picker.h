// What lies under a point of the viewport, in the scene as it is drawn.
#pragma once

#include "core/edit/Patch.h"
#include "core/evaluate/NodeGeometry.h"
#include "core/evaluate/RayCastIndex.h"

#include "ui/workspace/notes/NotePins.h"

#include <QRectF>

namespace diorama {

class AssetCache;
class Previews;
class Selection;
class ViewState;

/// In pixels. A cut that is smaller on screen has no outline, unless it is selected.
inline constexpr double smallestOutlinedCut = 12;

class Picker {
public:
    Picker(const Previews& previews, const ViewState& view, const Selection& selection, AssetCache& assets)
        : m_previews(previews), m_view(view), m_selection(selection), m_assets(assets) {}

    struct DrawnLabel {
        Key key = noKey;
        QRectF area;
    };

    void follow(const Patch& drawn);
    /// The viewport says where it has drawn the names of markers and volumes.
    void setLabels(const QList<DrawnLabel>& labels) { m_labels = labels; }

    /// The nearest shape, badge or label, or a cut, a volume or a bare path whose line passes there; locked
    /// ones are looked through. `noKey` if there is none. Nothing here gives the key of a generated node, but
    /// that of its owner.
    Key nodeAt(QPointF pixel);
    /// Of the notes in view, as they are drawn and picked.
    QList<NotePin> notePins() const;
    /// Those of which a good part is in the box, so that the ground under them is not taken too.
    QList<Key> nodesIn(const QRectF& box);
    /// All that could be picked from somewhere.
    QList<Key> pickable();

    /// What a click on the node takes: the outermost group or model around it that one has not gone into. One
    /// is in the groups around the active node, and in `entered`. A cut is taken by itself, unless it is a
    /// prefab's.
    Key wholeOf(Key key, Key entered = noKey) const;
    QList<Key> wholesOf(const QList<Key>& keys, Key entered = noKey) const;

    /// Locked shapes count here: one can stand things on a locked floor.
    std::optional<NodeHit> surfaceAlong(const Ray& ray, const QSet<Key>& ignored = {});
    /// The same, but also among what is cut away.
    std::optional<NodeHit> surfaceBeyondCut(const Ray& ray);
    /// A surface, or else the ground if that is not far off.
    std::optional<SurfaceHit> footingAt(QPointF pixel, const QSet<Key>& ignored = {});
    /// The same, or else the point at the depth of the camera's target.
    glm::dvec3 pointAt(QPointF pixel);
    /// The vertex nearest to the pixel, of the accepted shapes around it.
    std::optional<glm::dvec3> vertexNear(QPointF pixel, const std::function<bool(Key)>& accepts,
                                         double reach = 40);
    /// The one that a drag from there holds the selection by. It may be a good way off.
    std::optional<glm::dvec3> selectedVertexNear(QPointF pixel);

    /// Those whose bounds reach into the box, whether or not they are cut away.
    std::vector<PlacedMesh> meshesIn(const Bounds& box);
    std::vector<RayCastIndex::Entry> shapesIn(const Bounds& box);
    /// Those whose bounds `reaches` accepts. It must accept any box around one that it accepts.
    std::vector<RayCastIndex::Entry> shapesWhere(const std::function<bool(const Bounds&)>& reaches);
    /// Those in view that the cut-away goes through, the largest first.
    std::vector<PlacedMesh> meshesAtCut(size_t limit);

    /// A face of a volume, given the surface that the ray hits. So that a volume takes no click from what is
    /// inside or behind it, it counts only where there is no such surface, or while it is selected.
    std::optional<NodeHit> volumeAlong(const Ray& ray, const std::optional<NodeHit>& surface);
    /// Its middle, or for a volume as near to that as the cut-away allows.
    glm::dvec3 badgePlaceOf(const Node& node, const glm::dmat4& world) const;
    /// Whether no surface hides it.
    bool isBadgeInSight(const Node& node, const glm::dmat4& world);

    /// Itself, or by a node above it.
    bool isSelected(Key key) const;
    /// Whether isolation leaves it in view.
    bool isInView(Key key) const;

private:
    using Entry = RayCastIndex::Entry;

    const Scene& scene() const;
    Key wholeUnder(Key parent, QHash<Key, Key>& known) const;
    bool isPickable(const Entry& entry) const;
    /// Whether things can stand on it or snap to it, if it is a shape.
    bool isTangible(const Entry& entry) const;
    Key lineAt(QPointF pixel);
    Key badgeAt(QPointF pixel, const std::optional<NodeHit>& hit);
    Key labelAt(QPointF pixel) const;
    PlacedMesh meshFor(Key key) const;
    /// Where the ray comes down on the face that closes a solid at the cut-away.
    std::optional<NodeHit> sectionAlong(const Ray& ray);
    std::optional<NodeHit> cast(const Ray& ray, const RayCastIndex::Filter& accepts);
    void searchScreen(const QRectF& box, const std::function<void(const Entry&, const QRectF&)>& visit);

    const Previews& m_previews;
    const ViewState& m_view;
    const Selection& m_selection;
    AssetCache& m_assets;
    RayCastIndex m_index;
    QList<DrawnLabel> m_labels;
    QSet<Key> m_notes;
};

} // namespace diorama
