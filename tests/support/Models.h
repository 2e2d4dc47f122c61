// Compares two Models by value, in all that members must hold in common.
#pragma once

#include "core/edit/Model.h"

#include <QStringList>

namespace diorama::test {

inline QStringList logOf(const History& history) {
    QStringList log{history.current().toString(), history.next().toString()};
    for (const auto& [step, parent, redo, checkpoint] : history.entries()) {
        log << step->id.toString() << parent.toString() << redo.toString() << checkpoint << step->author.name
            << QString::number(step->patch.size());
    }
    return log;
}

inline QList<EditId> writersOf(const Model& model) {
    QList<EditId> writers = model.seen.latest();
    for (const NodeRef& node : model.scene.nodes()) {
        for (Field field : fieldsOf(node->kind)) {
            writers << model.stamps.find(node->key)->of(field);
        }
    }
    return writers;
}

/// Empty if they are equal.
inline QString howDiffer(const Model& one, const Model& other) {
    if (!difference(one.scene, other.scene).isEmpty()) {
        return "the scenes differ";
    }
    if (logOf(one.history) != logOf(other.history)) {
        return "the histories differ";
    }
    return writersOf(one) == writersOf(other) ? "" : "the stamps differ";
}

} // namespace diorama::test
