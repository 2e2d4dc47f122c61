// A tree of boxes around the visible shapes, cuts, volumes and markers. It is told which nodes have changed
// and catches up when it is next used, so an Edit and a pick each cost about the same in a scene of any size.
#pragma once

#include "core/evaluate/NodeGeometry.h"
#include "core/geometry/RayCast.h"
#include "core/scene/Scene.h"

#include <QHash>
#include <QSet>

#include <functional>

namespace diorama {

struct NodeHit : SurfaceHit {
    /// Never that of a generated node, but its owner's.
    Key key = noKey;
};

class RayCastIndex {
public:
    struct Entry {
        Key key = noKey;
        /// In the world. A light or a camera is a point.
        Bounds bounds;
        /// It has a surface, which a cut has not.
        bool isShape = false;
        /// Itself, or by a node above it.
        bool isLocked = false;
        bool isCut = false;
        /// What picking it picks, which differs for a generated node: see `ownerOf`.
        Key owner = noKey;
    };

    using Filter = std::function<bool(const Entry&)>;

    /// Either may be null, for a node that was made or deleted.
    void noteChange(const Node* before, const Node* after);

    /// The nearest shape that the filter accepts. `scene` is the one that the noted changes led to.
    std::optional<NodeHit> cast(const Scene& scene, const Ray& ray, const Filter& accepts,
                                const std::function<PlacedMesh(Key)>& meshFor);

    /// Visits the entries whose bounds `reaches` accepts. It must accept any box around one that it accepts.
    void search(const Scene& scene, const std::function<bool(const Bounds&)>& reaches,
                const std::function<void(const Entry&)>& visit);

private:
    struct Inherited {
        glm::dmat4 matrix{1};
        bool isShown = true;
        bool isLocked = false;
        Key owner = noKey;
    };

    void catchUp(const Scene& scene);
    void enter(const Scene& scene, const Node& node, Inherited above);
    void put(const Entry& entry);
    void remove(Key key);
    void refit(size_t slot);
    void fitLeaf(size_t leaf);
    void fitBranch(size_t branch);
    void rebuild();
    void split(size_t first, size_t span);

    /// A leaf is a run of these. A removed one stays, with empty bounds, until the next rebuild.
    std::vector<Entry> m_entries;
    QHash<Key, size_t> m_slots;
    /// Box 1 is the root, the children of box n are 2n and 2n + 1, and the second half are the leaves.
    std::vector<Bounds> m_boxes;
    /// Changes since the entries were sorted, each of which may have loosened the tree.
    size_t m_wear = 0;
    QSet<Key> m_changed;
    bool m_mustStartOver = true;
};

} // namespace diorama
