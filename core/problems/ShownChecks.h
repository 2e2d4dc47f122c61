// Lists what evaluation says about cuts and land. The parts that come from one node of a prefab share one
// problem.
#pragma once

#include "core/problems/AssetChecks.h"

namespace diorama {

class ShownChecks {
public:
    /// A height picture that the folder lacks is left to `assets`, which has followed the scene.
    void follow(ProblemList& list, const AssetChecks& assets);

private:
    Scene m_shown;
    /// For each shown node that has trouble, the stored one that it comes from.
    QHash<Key, Key> m_origins;
    /// The same, as pairs of the stored node and the shown one.
    std::set<std::pair<Key, Key>> m_troubled;
    QSet<Key> m_pictureless;
};

} // namespace diorama
