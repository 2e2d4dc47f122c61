#include "core/edit/Changes.h"

#include "core/base/Json.h"
#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "core/edit/Address.h"
#include "core/edit/ApplyPatch.h"
#include "core/scene/Hierarchy.h"

namespace diorama {
namespace {

using Verdict = std::optional<Refusal>;

Verdict verdictOf(const Result<>& checked) {
    return checked ? Verdict() : Refusal{checked.error()};
}

Verdict unlessAllGone(qsizetype named, qsizetype found) {
    if (named > 0 && found == 0) {
        return Refusal{Text::tr("what it names is not in the scene; it may have been deleted"), true};
    }
    return {};
}

Verdict putChecked(Transaction& transaction, NodeRef node) {
    return verdictOf(check(*node).and_then([&] {
        transaction.put(std::move(node));
        // At once, so that an Edit far past the limit costs no more than one just past it. Replacing one
        // scene by another passes through both.
        return transaction.scene().bytes() > 2 * maxSceneBytes ? checkRoomFor(transaction.scene())
                                                               : Result<>();
    }));
}

Verdict addNodes(Transaction& transaction, const QList<NodeRef>& nodes) {
    if (Verdict refusal = verdictOf(checkRoomFor(transaction.scene(), nodes.size()))) {
        return refusal;
    }
    QList<Key> keys;
    for (const NodeRef& node : nodes) {
        if (transaction.scene().contains(node->key)) {
            return Refusal{Text::tr("key %1 is already in use").arg(quint64(node->key))};
        }
        if (Verdict refusal = putChecked(transaction, node)) {
            return refusal;
        }
        keys.append(node->key);
    }
    return verdictOf(transaction.checkHierarchy(keys));
}

Verdict deleteNodes(Transaction& transaction, const Delete& edit) {
    const QList<Key> doomed = withDescendants(transaction.scene(), edit.keys);
    for (Key key : doomed) {
        transaction.remove(key);
    }
    return unlessAllGone(edit.keys.size(), doomed.size());
}

Verdict placeNodes(Transaction& transaction, const Place& edit) {
    qsizetype found = 0;
    for (const Placement& placement : edit.placements) {
        // Someone else may have deleted it while this Edit was on its way.
        if (const Node* node = transaction.scene().find(placement.key)) {
            ++found;
            Node placed = *node;
            placed.transform = placement.appliedTo(node->transform);
            if (Verdict refusal = putChecked(transaction, share(std::move(placed)))) {
                return refusal;
            }
        }
    }
    return unlessAllGone(edit.placements.size(), found);
}

Verdict setField(Transaction& transaction, const Set& edit) {
    if (edit.field == Field::Parent) {
        return Refusal{Text::tr("a parent is changed by \"reparent\"")};
    }
    if (edit.entry && edit.field != Field::Properties) {
        return Refusal{Text::tr("only \"properties\" has entries")};
    }
    if (Verdict refusal = verdictOf(check(edit.field, edit.value))) {
        return refusal;
    }
    const Scene& scene = transaction.scene();
    std::optional<Kind> lacking;
    qsizetype found = 0;
    for (Key key : edit.keys) {
        const Node* node = key == environmentKey ? &scene.environment() : scene.find(key);
        if (node && !hasField(node->kind, edit.field)) {
            lacking = node->kind;
        } else if (node) {
            ++found;
            const Result<Node> changed = edit.entry ? withValuesOf(*node, Node().with(edit.field, edit.value),
                                                                   {{edit.field, edit.entry}})
                                                    : node->with(edit.field, edit.value);
            if (!changed) {
                return Refusal{changed.error()};
            }
            if (Verdict refusal = *changed != *node ? putChecked(transaction, share(*changed)) : Verdict()) {
                return refusal;
            }
        }
    }
    return found == 0 && lacking ? Refusal{lackOf(*lacking, edit.field)}
                                 : unlessAllGone(edit.keys.size(), found);
}

Verdict reparentNodes(Transaction& transaction, const Reparent& edit) {
    QList<Key> adopted;
    qsizetype found = 0;
    for (const auto& [key, order, transform] : edit.moves) {
        const Node* node = transaction.scene().find(key);
        // One that was only to change its order has since been taken elsewhere.
        if (!node || (!transform && node->parent != edit.parent)) {
            continue;
        }
        ++found;
        if (node->parent != edit.parent) {
            adopted.append(key);
        }
        Node moved = *node;
        moved.parent = edit.parent;
        moved.order = order;
        moved.transform = transform.value_or(node->transform);
        if (Verdict refusal = putChecked(transaction, share(std::move(moved)))) {
            return refusal;
        }
    }
    const Verdict refusal = verdictOf(transaction.checkHierarchy(adopted));
    return refusal ? refusal : unlessAllGone(edit.moves.size(), found);
}

Verdict changeAll(Transaction& transaction, const History& history, const Batch& batch) {
    qsizetype fitting = 0;
    for (const Edit& part : batch.edits) {
        Verdict refusal = change(transaction, history, part);
        if (refusal && !refusal->isStale) {
            return refusal;
        }
        fitting += refusal ? 0 : 1;
    }
    return unlessAllGone(batch.edits.size(), fitting);
}

Verdict openScene(Transaction& transaction, const History& history, const Open& edit) {
    if (edit.onlyIfEmpty && (!transaction.scene().isEmpty() || history.current() != history.head())) {
        return Refusal{Text::tr("the room already has a scene")};
    }
    if (Verdict refusal = verdictOf(check(edit.scene))) {
        return refusal;
    }
    for (const auto& [before, after] : difference(transaction.scene(), edit.scene)) {
        if (!after) {
            transaction.remove(before->key);
        } else if (Verdict refusal = putChecked(transaction, after)) {
            return refusal;
        }
    }
    return {};
}

Verdict revertStep(Transaction& transaction, const History& history, const Revert& edit) {
    const History::Entry* entry = history.find(edit.step);
    if (!entry) {
        return Refusal{Text::tr("that step is not in the history")};
    }
    return verdictOf(overlay(transaction, inverted(entry->step->patch), LaterWork::Keep));
}

Verdict reapplyStep(Transaction& transaction, const History& history, const Reapply& edit) {
    const History::Entry* entry = history.find(edit.step);
    if (!entry) {
        return Refusal{Text::tr("that step is not in the history")};
    }
    const Scene& scene = transaction.scene();
    Patch patch = entry->step->patch;
    const auto findsItsNode = [&](const Change& change) {
        return !change.before || scene.contains(change.key());
    };
    if (Verdict refusal = unlessAllGone(patch.size(), std::ranges::count_if(patch, findsItsNode))) {
        return refusal;
    }
    // A node that the step made, and that is there, may have been worked on since.
    patch.removeIf([&](const Change& change) { return !change.before && scene.contains(change.key()); });
    return verdictOf(overlay(transaction, patch, LaterWork::Overwrite));
}

} // namespace

std::optional<Refusal> change(Transaction& transaction, const History& history, const Edit& edit) {
    return std::visit(Overloaded{
                          [&](const Add& add) { return addNodes(transaction, add.nodes); },
                          [&](const Duplicate& duplicate) { return addNodes(transaction, duplicate.copies); },
                          [&](const Delete& deletion) { return deleteNodes(transaction, deletion); },
                          [&](const Place& place) { return placeNodes(transaction, place); },
                          [&](const Set& set) { return setField(transaction, set); },
                          [&](const Reparent& reparent) { return reparentNodes(transaction, reparent); },
                          [&](const Batch& batch) { return changeAll(transaction, history, batch); },
                          [&](const Open& open) { return openScene(transaction, history, open); },
                          [&](const Amend& amend) {
                              return verdictOf(overlay(transaction, amend.patch, LaterWork::Overwrite));
                          },
                          [&](const Revert& revert) { return revertStep(transaction, history, revert); },
                          [&](const Reapply& again) { return reapplyStep(transaction, history, again); },
                          [](const auto& other) -> Verdict {
                              return Refusal{
                                  Text::tr("a batch cannot hold \"%1\"").arg(toQString(other.name))};
                          },
                      },
                      edit.variant());
}

} // namespace diorama
