// Compares two Models by value, in all that members must hold in common.
#pragma once

#include "core/edit/Model.h"

#include <QStringList>

namespace diorama::test {

inline QStringList logOf(const History& history) {
    QStringList log{history.current().toString(), history.head().toString(), history.next().toString()};
    for (const History::Entry& entry : history.entries()) {
        const Step& step = *entry.step;
        log << step.id.toString() << entry.parent.toString() << entry.otherParent.toString()
            << entry.redo.toString() << entry.checkpoint << entry.undoneBy.value_or("-") << step.author.name
            << toHex(step.sceneBefore) << toHex(step.sceneAfter);
        for (const Naming& naming : entry.namings) {
            log << naming.title << naming.edit.toString();
        }
        for (qsizetype amount : {step.patch.size(), step.bytes, entry.bridge.patch.size()}) {
            log << QString::number(amount);
        }
    }
    return log;
}

inline QList<EditId> writersOf(const Model& model) {
    QList<EditId> writers = model.seen.latest();
    for (const NodeStamps& stamps : model.stamps) {
        writers << stamps.created;
        std::ranges::transform(stamps.values, std::back_inserter(writers), &ValueStamp::edit);
    }
    return writers;
}

inline QList<ConflictId> conflictIdsOf(const Model& model) {
    QList<ConflictId> ids;
    for (const OpenConflict& open : model.conflicts) {
        ids << open.conflict.id;
    }
    return ids;
}

/// Empty if they are equal.
inline QString howDiffer(const Model& one, const Model& other) {
    if (!difference(one.scene, other.scene).isEmpty()) {
        return "the scenes differ";
    }
    if (logOf(one.history) != logOf(other.history)) {
        return "the histories differ";
    }
    if (one.lineage.tip() != other.lineage.tip()) {
        return "the lineages differ";
    }
    if (conflictIdsOf(one) != conflictIdsOf(other)) {
        return "the conflicts differ";
    }
    return writersOf(one) == writersOf(other) ? "" : "the stamps differ";
}

} // namespace diorama::test
