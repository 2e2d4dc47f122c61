// A Scene laid out flat for drawing: a slot for each visible shape or mesh, which it keeps while it is
// visible. Following a Patch costs what the Patch changed, and what hangs under that.
#pragma once

#include "core/edit/Patch.h"
#include "core/geometry/Bounds.h"
#include "ui/viewport/batching/BatchKeys.h"
#include "ui/viewport/batching/Instance.h"

#include <QHash>
#include <QSet>

#include <array>
#include <map>

namespace diorama {
struct Ground;
}

namespace diorama::drawing {

/// A node passes its marks on to all that lies under it. Opened is the prefab that is being edited in place.
enum class Mark : quint8 { Selected, Hovered, Isolated, Opened };

/// Added to a tint, so that it covers the whole of a shape and not just its outline.
inline constexpr quint8 washedTint = 16;

struct Marks {
    quint8 bits = 0;
    /// Never 0 within an outline, and seldom the same within two.
    quint8 outline = 0;
    /// The colour of another person who has selected, is dragging or has changed it, counted from 1.
    quint8 tint = 0;
    /// `washedTint` or 0.
    quint8 wash = 0;

    bool has(Mark mark) const { return (bits >> int(mark) & 1) != 0; }
    void add(Mark mark) { bits |= 1 << int(mark); }
};

/// What culling needs of a slot.
struct Footprint {
    glm::vec3 center{0};
    glm::vec3 halfSize{0};
    float radius = 0;
    /// An index into `batchKeys()`.
    quint32 keyIndex = 0;
    Marks marks;
    bool isUsed = false;
    bool isMirrored = false;
    bool isFaded = false;
    bool castsShadow = false;
    bool glows = false;
    /// A road or a wall fills so little of its box that no block or dot can stand for it.
    bool isAlwaysWhole = false;
};

/// A node that is drawn but has no surface, such as a light, a camera, a note, a cut or an empty instance.
struct MarkerNode {
    NodeRef node;
    glm::dmat4 world;
    Marks marks;
};

/// A terrain has no slot, and neither have its chunks: see TerrainCulling.h.
struct PlacedTerrain {
    NodeRef node;
    glm::dmat4 world{1};
    Marks marks;
    /// In the world.
    Bounds bounds;

    const Ground& ground() const;
};

/// Renaming, locking and reordering do not.
bool showsInPicture(const Change& change);

class Instances {
public:
    /// These four only take note; `update` does the work, once for any number of them.
    void show(const Scene& scene);
    void follow(const Scene& scene, const Patch& patch);
    void mark(Mark mark, const QSet<Key>& keys);
    void tint(const QHash<Key, quint8>& tints);
    void update();

    const Scene& scene() const { return m_scene; }
    const std::vector<Instance>& all() const { return m_instances; }
    const std::vector<Footprint>& footprints() const { return m_footprints; }
    const BatchKeys& batchKeys() const { return m_batchKeys; }
    std::optional<quint32> slotOf(Key key) const;
    /// Those that are visible, isolated or not.
    const std::map<Key, MarkerNode>& markerNodes() const { return m_markerNodes; }
    const std::map<Key, MarkerNode>& paths() const { return m_paths; }
    /// Those that are drawn.
    const std::map<Key, PlacedTerrain>& terrains() const { return m_terrains; }
    /// Whether the node has that mark itself, and not just from one above it.
    bool isMarked(Mark mark, Key key) const { return m_marked[size_t(mark)].contains(key); }
    bool isIsolatedAway(Marks marks) const;
    /// While a prefab is open, all that lies outside it is.
    bool isDimmed(Marks marks) const {
        return !m_marked[size_t(Mark::Opened)].isEmpty() && !marks.has(Mark::Opened);
    }
    /// Around all shapes that have a slot, and all terrains.
    const Bounds& bounds() const;

    /// Counts the changes to the slots that may move a shadow. Marks and colours do not.
    quint64 revision() const { return m_revision; }
    /// Counts the changes to the scene's materials.
    quint64 materialRevision() const { return m_materialRevision; }
    /// The slots that were written since this was last called, in order.
    std::vector<quint32> takeWritten();

private:
    struct Inherited {
        glm::dmat4 world{1};
        bool isVisible = true;
        Marks marks;
    };

    Inherited passedOn(const Inherited& above, const Node& node) const;
    Inherited passedOnBy(Key key, QHash<Key, Inherited>& known) const;
    void place(const Node& node, const Inherited& state);
    void placeUnder(Key parent, const Inherited& state);
    void placeShape(const Node& node, const Inherited& state);
    void placeTerrain(const Node& node, const Inherited& state);
    void repaint(Key key);
    quint32 takeSlot(Key key);
    void remove(Key key);

    Scene m_scene;
    std::array<QSet<Key>, 4> m_marked;
    QHash<Key, quint8> m_tints;
    QSet<Key> m_stalePaints;
    QSet<Key> m_staleNodes;
    QSet<Key> m_staleBranches;
    bool m_isAllStale = false;

    std::vector<Instance> m_instances;
    std::vector<Footprint> m_footprints;
    BatchKeys m_batchKeys;
    QHash<Key, quint32> m_slotOfKey;
    std::vector<quint32> m_freeSlots;
    std::vector<quint32> m_written;
    std::map<Key, MarkerNode> m_markerNodes;
    std::map<Key, MarkerNode> m_paths;
    std::map<Key, PlacedTerrain> m_terrains;
    mutable std::optional<Bounds> m_bounds;
    quint64 m_revision = 0;
    quint64 m_materialRevision = 0;
};

} // namespace diorama::drawing
