// One seeded run: people edit while they join, leave, watch, crash, freeze and are cut off. Then all is
// healed and checked.
#pragma once

#include "tests/sim/Room.h"
#include "tests/support/RandomEdits.h"
#include "tests/support/RandomLandEdits.h"
#include "tests/support/RandomPrefabEdits.h"
#include "tests/support/RandomTypeEdits.h"

namespace diorama::test {

class Storm {
public:
    explicit Storm(quint32 seed);

    /// What went wrong; empty if nothing did.
    QStringList run();

    Room room;

private:
    struct Author {
        RandomEdits random;
        RandomPrefabEdits prefabs;
        RandomLandEdits land;
        RandomTypeEdits types;
        /// In an audited run, the digest of the nodes that it owns after each of its Edits, from none on.
        QList<Digest> ledger{Scene().digest()};
        Model own;
        QList<Key> keys;
    };

    void edit(Instance& instance);
    Edit ownEdit(Instance& instance, Author& author);
    void strike(Instance& victim);
    void strikeAtChangesOfLead();
    void stall(Plug& plug);
    void changeRole(Instance& instance);
    void enter(const QString& name);
    void heal();
    bool isKeptApart(EditId edit) const;
    QStringList audit(const Instance& instance, const Model& model) const;

    /// Everyone keeps to nodes of their own, so the end can be foretold. In other runs anything goes.
    const bool m_isAudited;
    const bool m_hasLargeEdits;
    const bool m_hasPrefabs;
    const bool m_hasLand;
    QStringList m_names;
    std::map<PeerId, Author> m_authors;
    QList<PeerId> m_leavers;
    QList<PeerId> m_watchers;
    bool m_isHealing = false;
};

} // namespace diorama::test
