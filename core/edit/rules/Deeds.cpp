#include "core/edit/rules/Deeds.h"

#include <QHash>
#include <QSet>

namespace diorama {
namespace {

void appendTravel(QList<Deed>& deeds, const History& history, StepId from, StepId to,
                  const Revision& revision) {
    const History::Route route = history.route(from, to);

    for (const History::Entry* entry : route.undone) {
        deeds.append({Deed::Type::Undone, entry->step, revision.author, revision.edit,
                      compacted(inverted(entry->step->patch) + inverted(entry->bridge.patch)),
                      entry->parent});
    }
    for (const History::Entry* entry : route.redone) {
        deeds.append({Deed::Type::Redone, entry->step, revision.author, revision.edit,
                      compacted(entry->bridge.patch + entry->step->patch), entry->step->id});
    }
}

} // namespace

QList<Deed> deedsFrom(const Model& model, const std::function<bool(const Revision&)>& isFirst) {
    const History& history = model.history;
    QList<Deed> deeds;
    QHash<RevisionId, const Revision*> revisions;
    // An Edit that was on its way when a link fell has a revision from each side.
    QSet<EditId> done;
    bool hasBegun = false;
    for (const Revision& revision : model.lineage.revisions()) {
        revisions.insert(revision.id, &revision);
        const bool isRepeated = done.contains(revision.edit);
        done.insert(revision.edit);
        hasBegun = hasBegun || isFirst(revision);
        if (!hasBegun || isRepeated || revision.otherParent != RevisionId() ||
            !history.contains(revision.head)) {
            continue;
        }
        const History::Entry* made = revision.head == revision.edit ? history.find(revision.head) : nullptr;
        const Revision* parent = revisions.value(revision.parent);
        // Where two sides applied a step after different ones, the history has only one of its parents. So
        // the tree may show a way to it, or to the step after it, that nobody went.
        const bool hasWay =
            parent && history.contains(parent->head) &&
            (!made || (made->step->sceneAfter == revision.scene && made->step->sceneBefore != parent->scene));
        if (hasWay) {
            appendTravel(deeds, history, parent->head, made ? made->parent : revision.head, revision);
        }
        if (made) {
            deeds.append({Deed::Type::Made, made->step, made->step->author.name, revision.edit,
                          made->step->patch, revision.head});
        }
    }
    return deeds;
}

} // namespace diorama
