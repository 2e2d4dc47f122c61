// Which of some doubles to keep, and what deleting the others would lose. It follows from the scene alone, so
// two people choose alike.
#pragma once

#include "core/problems/ProblemList.h"

namespace diorama {

struct DoubleChoice {
    Key kept = noKey;
    /// Stored nodes.
    QList<Key> deleted;
    /// Says what would be lost. Empty if the one that is kept has all that the others have.
    QString warning;
};

class DoubleChooser {
public:
    explicit DoubleChooser(const ProblemList& list) : m_list(list) {}

    DoubleChoice choose(const Problem& problem);

private:
    /// Whether anything outside it depends on the node, or on one under it.
    bool isNeeded(const Scene& scene, Key key);
    const QMultiHash<Key, Key>& namersOfParts();

    const ProblemList& m_list;
    /// For each node of a definition, the nodes that name it in a part's path.
    std::optional<QMultiHash<Key, Key>> m_namersOfParts;
};

} // namespace diorama
