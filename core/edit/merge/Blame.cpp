#include "core/edit/merge/Blame.h"

#include "core/edit/PlacementFields.h"
#include "core/scene/Hierarchy.h"

#include <QHash>

namespace diorama {
namespace {

class Blamer {
public:
    Blamer(const Model& room, const Scene& ours, const Seen& known)
        : m_room(room), m_ours(ours), m_known(known) {
        for (const Revision& revision : room.lineage.revisions()) {
            m_authors.insert(revision.edit, revision.author);
        }
        for (const History::Entry& entry : room.history.entries()) {
            const Step& step = *entry.step;
            m_authors.insert(step.id, step.author.name);
            for (const auto& [before, after] : step.patch) {
                // A merge only passes on a deletion that one of its steps made.
                if (!after && !known.has(step.id) &&
                    (step.label.verb != Verb::Merge || !m_deleters.contains(before->key))) {
                    m_deleters.insert(before->key, step.author.name);
                } else if (!before && entry.undoneBy) {
                    m_deleters.insert(after->key, *entry.undoneBy);
                }
            }
        }
    }

    QString authorFor(const Conflict& conflict) const {
        const Key key = conflict.node().key;
        if (!conflict.theirs) {
            return m_deleters.value(key);
        }
        if (conflict.cause == Conflict::Cause::CannotReparent) {
            const Key parent = conflict.mine->parent;
            return m_ours.contains(parent) ? changerOfAny({parent}) : m_deleters.value(parent);
        }
        const NodeStamps* stamps = m_room.stamps.find(key);
        if (stamps && conflict.field && conflict.field != Field::Parent) {
            return m_authors.value(stamps->of({*conflict.field, conflict.entry}));
        }
        return changerOfAny(conflict.mine ? QList{key} : withDescendants(m_ours, {key}));
    }

private:
    QString changerOfAny(const QList<Key>& keys) const {
        for (Key key : keys) {
            const NodeStamps* stamps = m_room.stamps.find(key);
            if (!stamps || stamps->areAllIn(m_known)) {
                continue;
            }
            const auto unseen = std::ranges::find_if(
                stamps->values, [&](const ValueStamp& one) { return !m_known.has(one.edit); });
            return m_authors.value(unseen == stamps->values.end() ? stamps->created : unseen->edit);
        }
        return {};
    }

    const Model& m_room;
    const Scene& m_ours;
    const Seen& m_known;
    QHash<EditId, QString> m_authors;
    QHash<Key, QString> m_deleters;
};

bool changesWhatIsSetAside(const Change& change, const Conflict& conflict) {
    if (!conflict.mine || !change.after) {
        return !conflict.mine && !change.after;
    }
    if (!conflict.field || !change.before || change.before->kind != change.after->kind) {
        return true;
    }
    return std::ranges::any_of(
        differingAddresses(*change.before, *change.after), [&](const Address& address) {
            return conflict.field == Field::Parent ? isPlacing(address.field)
                                                   : address.field == conflict.field &&
                                                         (!conflict.entry || address.entry == conflict.entry);
        });
}

} // namespace

QList<std::optional<PersonId>> authorsOfSetAside(const QList<Conflict>& conflicts, const History& joined,
                                                 const Seen& room) {
    QList<std::optional<PersonId>> authors(conflicts.size());
    QMultiHash<Key, qsizetype> rows;
    for (qsizetype row = 0; row < conflicts.size(); ++row) {
        rows.insert(conflicts[row].node().key, row);
        for (const Change& change : conflicts[row].below) {
            rows.insert(change.key(), row);
        }
    }
    for (const History::Entry& entry : joined.entries()) {
        const Step& step = *entry.step;
        const bool counts = !rows.isEmpty() && !room.has(step.id) && step.label.verb != Verb::Merge;
        for (const Change& change : counts ? step.patch : Patch()) {
            for (qsizetype row : rows.values(change.key())) {
                authors[row] = changesWhatIsSetAside(change, conflicts[row]) ? step.author.id : authors[row];
            }
        }
    }
    return authors;
}

void nameOtherAuthors(QList<Conflict>& conflicts, const Model& room, const Scene& ours, const Seen& known) {
    if (conflicts.isEmpty()) {
        return;
    }
    const Blamer blamer(room, ours, known);
    for (Conflict& conflict : conflicts) {
        conflict.otherAuthor = blamer.authorFor(conflict);
    }
}

} // namespace diorama
