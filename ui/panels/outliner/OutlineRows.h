// Which node each row of the outliner shows. Rows are held as runs of neighbouring siblings, so their cost
// follows the number of open nodes, and not the size of the scene.
#pragma once

#include "core/scene/Scene.h"

#include <QHash>
#include <QSet>

#include <vector>

namespace diorama {

/// Strokes and generated nodes have no rows, and neither have resources.
bool isListed(const Node& node);
qsizetype listedChildCount(const Scene& scene, const Node& parent);

class OutlineRows {
public:
    struct Row {
        Key key;
        int depth;
    };

    OutlineRows() = default;

    /// The children of `root`, and the children of those that are open and shown.
    static OutlineRows opening(const Scene& scene, Key root, const QSet<Key>& open);
    /// Only the nodes given, with all above them. Each comes with its parent.
    static OutlineRows leadingTo(const Scene& scene, Key root, const QHash<Key, Key>& found);

    /// The scene as it was when the rows were made.
    const Scene& scene() const { return m_scene; }
    /// The parent of the outermost rows: an opened instance, or `noKey`.
    Key root() const { return m_root; }
    int count() const { return m_count; }
    Row at(int row) const;
    /// -1 if it is not shown.
    int rowOf(Key key) const;
    /// From one row to the other, both included, in that direction.
    QList<Key> keysBetween(int from, int to) const;

private:
    struct Run {
        int firstRow;
        int depth;
        Key parent;
        int firstChild;
        int count;
    };
    using OpenChildren = QHash<Key, std::vector<std::pair<int, Key>>>;

    void append(Key parent, int firstChild, int count, int depth);
    void appendListed(Key parent, int firstChild, int count, int depth);
    void appendOpen(Key parent, int depth, OpenChildren& open);
    void appendFound(Key parent, int depth, const QHash<Key, Key>& found, const QSet<Key>& above);

    Scene m_scene;
    Key m_root = noKey;
    std::vector<Run> m_runs;
    int m_count = 0;
};

} // namespace diorama
