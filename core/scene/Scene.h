// All the nodes, as a value that is cheap to copy and safe to read on any thread.
#pragma once

#include "core/base/Ids.h"
#include "core/base/SharedMap.h"
#include "core/scene/NameIndex.h"
#include "core/scene/Node.h"

namespace diorama {

inline constexpr qsizetype maxNodes = 2'000'000;
/// Of all the nodes in their binary layout, which is smaller than a scene file's.
inline constexpr qsizetype maxSceneBytes = qsizetype{1} << 30;
inline constexpr int maxDepth = 1000;

class Scene {
public:
    qsizetype size() const { return m_nodes.size(); }
    bool isEmpty() const { return m_nodes.isEmpty(); }
    /// Without the resources, the strokes and what is generated.
    qsizetype objectCount() const;

    /// By key, which is a file's order too.
    const SharedMap<Key, NodeRef>& nodes() const { return m_nodes; }
    const Node* find(Key key) const;
    NodeRef shared(Key key) const;
    bool contains(Key key) const { return find(key) != nullptr; }

    /// The default one until it is first changed. It is nobody's child, not even `noKey`'s.
    const Node& environment() const;

    /// The materials, prefabs and types, by key. They are nobody's children either.
    QList<Key> resources() const;
    QList<Key> resources(Kind kind) const;
    /// Null unless it is there, and of that kind.
    const Node* find(Key key, Kind kind) const;
    /// Whether there is any prefab or instance.
    bool hasPrefabs() const { return m_prefabNodes > 0; }
    /// Whether there is any terrain or path.
    bool hasLand() const { return m_landNodes > 0; }

    /// The nodes that refer to this key, whether or not a node has it. See References.h.
    QList<Key> usersOf(Key resource) const;
    qsizetype userCount(Key resource) const;
    /// Those of a prefab's users that are instances. The others are paths that repeat it.
    QList<Key> instancesOf(Key prefab) const;
    /// It must have one.
    Key firstUserOf(Key resource) const;
    /// Each key that some node refers to.
    QList<Key> usedKeys() const;

    /// The nodes that may point at this key, whether or not a node has it. `referencesTo`, in
    /// types/TypedValues.h, asks their types.
    QList<Key> possibleReferrersOf(Key target) const;

    /// The children of `noKey` are the top-level nodes. All but `children` take logarithmic time. Generated
    /// nodes do not count as children, users or names, so that no command comes across them.
    qsizetype childCount(Key parent) const;
    Key childAt(Key parent, qsizetype row) const;
    qsizetype rowOf(const Node& node) const;
    QList<Key> children(Key parent) const;
    /// The children, and then the generated nodes that hang there.
    QList<Key> drawnChildren(Key parent) const;

    /// Equal for equal scenes, however they came about, and kept up to date by every change.
    Digest digest() const { return Digest{m_digest}; }
    qsizetype bytes() const { return m_bytes; }
    const NameIndex& names() const { return m_names; }

    /// Adds or replaces. Keeping the hierarchy sound is the caller's job: see Hierarchy.h.
    void put(NodeRef node);
    void remove(Key key);

private:
    struct SiblingPosition {
        Key parent;
        double order;
        Key key;

        auto operator<=>(const SiblingPosition&) const = default;
    };

    /// Counts a node into the digest and the bytes, or with a sign of -1 out of them.
    void count(const Node& node, int sign);
    void indexUses(const Node* before, const Node* after);
    void indexReferrers(const Node* before, const Node* after);
    static SiblingPosition positionOf(const Node& node);
    qsizetype firstChildRank(Key parent) const;
    QList<Key> keysUpTo(const SiblingPosition& end) const;

    SharedMap<Key, NodeRef> m_nodes;
    SharedMap<SiblingPosition, std::monostate> m_positions;
    /// Pairs of a resource and its user.
    SharedMap<std::pair<Key, Key>, std::monostate> m_uses;
    /// Pairs of a target and a node that may point at it.
    SharedMap<std::pair<Key, Key>, std::monostate> m_referrers;
    qsizetype m_prefabNodes = 0;
    qsizetype m_landNodes = 0;
    qsizetype m_strokes = 0;
    NameIndex m_names;
    quint64 m_digest = 0;
    qsizetype m_bytes = 0;
};

} // namespace diorama
