// Counts what a run of duplications would add to a scene, without making the copies.
#pragma once

#include "core/scene/Scene.h"

#include <QHash>

namespace diorama {

class CopyCount {
public:
    /// Fails as soon as the scene with all the copies so far is past its limits. Between calls the scene may
    /// be changed by other Edits.
    Result<> addCopiesOf(const Scene& scene, const QList<Key>& keys);

private:
    struct Amount {
        qsizetype nodes = 0;
        qsizetype bytes = 0;
    };

    /// The copies that would hang directly under each node, with all that is under those.
    QHash<Key, Amount> m_copiesUnder;
};

} // namespace diorama
