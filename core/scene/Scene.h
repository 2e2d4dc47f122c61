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

    /// By key, which is a file's order too.
    const SharedMap<Key, NodeRef>& nodes() const { return m_nodes; }
    const Node* find(Key key) const;
    NodeRef shared(Key key) const;
    bool contains(Key key) const { return find(key) != nullptr; }

    /// The default one until it is first changed. It is nobody's child, not even `noKey`'s.
    const Node& environment() const;

    /// The children of `noKey` are the top-level nodes. All but `children` take logarithmic time.
    qsizetype childCount(Key parent) const;
    Key childAt(Key parent, qsizetype row) const;
    qsizetype rowOf(const Node& node) const;
    QList<Key> children(Key parent) const;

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
    static SiblingPosition positionOf(const Node& node);
    qsizetype firstChildRank(Key parent) const;

    SharedMap<Key, NodeRef> m_nodes;
    SharedMap<SiblingPosition, std::monostate> m_positions;
    NameIndex m_names;
    quint64 m_digest = 0;
    qsizetype m_bytes = 0;
};

} // namespace diorama
