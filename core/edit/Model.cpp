#include "core/edit/Model.h"

#include "core/base/Bytes.h"
#include "core/base/Text.h"
#include "core/edit/Transaction.h"
#include "core/edit/rules/RoomRules.h"

namespace diorama {

Model Model::startingFrom(const Scene& scene, HistoryCap cap) {
    Model model{.scene = scene, .history = History(scene.digest(), cap), .isProvisional = scene.isEmpty()};
    if (!scene.isEmpty()) {
        const EditId origin = stampOfFile(scene.digest());
        model.seen.add(origin);
        for (const NodeRef& node : scene.nodes()) {
            model.stamps.insert(node->key, {origin, {}});
        }
        model.addRevision(origin, {}, {});
    }
    return model;
}

Digest Model::digest() const {
    ByteWriter parts;
    parts.id(scene.digest());
    parts.id(lineage.tip());
    for (qsizetype number : {history.rowOf(history.current()), history.size(), conflicts.size()}) {
        parts.count(quint64(number));
    }
    if (rules) {
        parts.id(rules->digest());
    }
    return digestOf(parts.view());
}

Result<Scene> Model::sceneAt(StepId step) const {
    if (!history.contains(step)) {
        return failure(Text::tr("that step is not in the history"));
    }
    Scene then = scene;
    return applyChecked(then, history.patchBetween(history.current(), step)).map([&](const Patch&) {
        return then;
    });
}

QList<Conflict> Model::conflictsOf(PersonId owner) const {
    QList<Conflict> own;
    for (const OpenConflict& open : conflicts) {
        if (open.owner == owner) {
            own.append(open.conflict);
        }
    }
    return own;
}

void Model::recordApplied(Step step) {
    const EditId id = step.id;
    const History::Route look = history.route(history.head(), history.current());
    const QString author =
        look.undone.isEmpty() ? step.author.name : look.undone.last()->undoneBy.value_or(step.author.name);
    // A step made from an old one turns the look at it into a change.
    stamp(stamps, history.patchBetween(history.head(), history.current()), id);
    stamp(stamps, step.patch, id);
    step.sceneAfter = scene.digest();
    isProvisional &= step.label.verb != Verb::Open;
    history.record(std::move(step));
    addRevision(id, author, lineage.tip());
}

Result<Patch> Model::travel(StepId target, Travel kind, EditId cause, const QString& author) {
    if (!history.contains(target)) {
        return failure(Text::tr("that step is not in the history"));
    }
    const StepId head = history.head();
    const bool isAtHead = history.current() == head;
    const bool movesHead = target != head && ((kind == Travel::UndoOrRedo && isAtHead) ||
                                              history.route(head, target).undone.isEmpty());
    // The history may have come from another member or from disk, so it is checked like any input.
    return applyChecked(scene, history.patchBetween(history.current(), target)).map([&](const Patch& patch) {
        history.moveTo(target, author);
        if (movesHead) {
            stamp(stamps, isAtHead ? patch : history.patchBetween(head, target), cause);
            history.setHead(target);
            addRevision(cause, author, lineage.tip());
        }
        return patch;
    });
}

void Model::addRevision(EditId cause, const QString& author, RevisionId parent, RevisionId otherParent) {
    const StepId head = history.head();
    lineage.append(
        Revision{{}, parent, otherParent, cause, author, head, history.sceneAt(head)}.identified());
    // Undos and redos have revisions too, so there is room for more of them than of steps.
    lineage.keepNewest(2 * history.cap().steps);
}

} // namespace diorama
