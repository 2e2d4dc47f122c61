// Checks values, references and overrides where they are stored, and the doubles inside definitions.
//
// A *subject* is what is checked at one go: a node of the scene, or a whole definition. Each check notes the
// keys that it has read, and is made again when one of those changes. An instance answers only for what its
// overrides add to its prefab's mistakes.
#pragma once

#include "core/evaluate/prefabs/Parts.h"
#include "core/problems/ProblemList.h"
#include "core/scene/types/TypeField.h"

#include <map>
#include <set>

namespace diorama {

class StoredChecks {
public:
    /// The Nesting has followed the list's stored scene.
    void follow(ProblemList& list, const Nesting& nesting);

private:
    class Check;

    struct Definition {
        Parts parts;
        QHash<PartPath, qsizetype> rows;
    };

    struct Findings {
        QList<Problem::Id> problems;
        QList<Key> read;
    };

    void noteStored(const Scene& before, const Node* old, const Node* node);
    void notePrefabs(const Nesting& nesting);
    void noteReadersOf(Key key);
    void forget(Key subject, ProblemList& list);

    Scene m_stored;
    Scene m_shown;
    Nesting m_nesting;
    std::map<Key, Definition> m_definitions;
    std::map<Key, QList<TypeField>> m_fields;
    QHash<Key, Findings> m_findings;
    /// Pairs of a key and a subject that has read it.
    std::set<std::pair<Key, Key>> m_readers;

    // These are empty between two calls.
    QSet<Key> m_stale;
    bool m_hasTypeChanged = false;
};

} // namespace diorama
