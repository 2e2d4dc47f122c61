#include "core/session/participant/EditCost.h"

#include "core/base/Overloaded.h"
#include "core/edit/Model.h"

namespace diorama {
namespace {

constexpr qsizetype manyNodes = 2000;

qsizetype costOf(const Edit& edit, const Model& model) {
    const auto costOfStep = [&](StepId step) {
        const History::Entry* entry = model.history.find(step);
        return entry ? entry->step->patch.size() + entry->bridge.patch.size() : 0;
    };
    const auto hasChildren = [&](Key key) { return model.scene.childCount(key) > 0; };
    return std::visit(Overloaded{
                          [](const Add& add) { return add.nodes.size(); },
                          [](const Duplicate& duplicate) { return duplicate.copies.size(); },
                          [](const Place& place) { return place.placements.size(); },
                          [](const Set& set) { return set.keys.size(); },
                          [&](const Delete& removal) {
                              return std::ranges::any_of(removal.keys, hasChildren) ? model.scene.size()
                                                                                    : removal.keys.size();
                          },
                          [&](const Reparent& reparent) {
                              return std::ranges::any_of(reparent.moves, hasChildren, &Reparent::Move::key)
                                         ? model.scene.size()
                                         : reparent.moves.size();
                          },
                          [&](const Undo& undo) { return costOfStep(undo.step); },
                          [&](const Redo& redo) { return costOfStep(redo.step); },
                          [&](const Batch& batch) {
                              qsizetype cost = 0;
                              for (const Edit& part : batch.edits) {
                                  cost += 1 + costOf(part, model);
                              }
                              return cost;
                          },
                          [](const auto& /*anyOther*/) { return manyNodes; },
                      },
                      edit.variant());
}

} // namespace

bool isQuick(const Edit& edit, const Model& model) {
    // A step from an old one first stamps all that lies between the two.
    return model.history.current() == model.history.head() && costOf(edit, model) < manyNodes;
}

} // namespace diorama
