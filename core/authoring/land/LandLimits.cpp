#include "core/authoring/land/LandLimits.h"

#include "core/authoring/Authored.h"
#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "core/edit/history/History.h"

namespace diorama {
namespace {

bool isOfLand(const Node* node) {
    return node && (isLand(node->kind) || node->kind == Kind::Stroke || node->kind == Kind::Point);
}

bool hangsFrom(const Scene& shown, Key key, Kind kind) {
    return shown.contains(key) && shown.find(shown.find(key)->parent, kind);
}

Result<> checkLandParents(const Evaluator& before, const Evaluator& after) {
    for (const auto& [old, node] : difference(before.stored(), after.stored())) {
        if (!node || (old && old->parent == node->parent)) {
            continue;
        }
        if (after.shown().find(node->key, Kind::Stroke) &&
            !hangsFrom(after.shown(), node->key, Kind::Terrain)) {
            return failure(Text::tr("a stroke needs a terrain as its parent"));
        }
        if (after.stored().find(node->parent, Kind::Stroke)) {
            return failure(Text::tr("nothing can be put under a stroke"));
        }
        if (node->kind == Kind::Point && hangsFrom(before.shown(), node->key, Kind::Path) &&
            !hangsFrom(after.shown(), node->key, Kind::Path)) {
            return failure(Text::tr("a point stays directly under a path; delete it to take it out"));
        }
    }
    return {};
}

LandProblem problemAt(const Scene& shown, Key key) {
    const auto geometry = shown.contains(key) ? landGeometryOf(*shown.find(key)) : nullptr;
    return geometry ? geometry->problem : LandProblem::None;
}

} // namespace

bool mayGrowLand(const Scene& stored, const Edit& edit) {
    const auto isLandAt = [&](Key key) { return isOfLand(stored.find(key)); };
    return std::visit(Overloaded{
                          [&](const Set& set) { return std::ranges::any_of(set.keys, isLandAt); },
                          [&](const Place& place) {
                              return std::ranges::any_of(place.placements, isLandAt, &Placement::key);
                          },
                          [&](const Reparent& reparent) {
                              return stored.find(reparent.parent, Kind::Stroke) ||
                                     std::ranges::any_of(reparent.moves, isLandAt, &Reparent::Move::key);
                          },
                          [&](const Pack& /*pack*/) { return stored.hasLand(); },
                          [&](const Batch& batch) {
                              return std::ranges::any_of(
                                  batch.edits, [&](const Edit& part) { return mayGrowLand(stored, part); });
                          },
                          [&](const auto& /*other*/) {
                              return std::ranges::any_of(edit.targets().made, [&](const NodeRef& node) {
                                  return isOfLand(node.get()) || stored.find(node->parent, Kind::Stroke);
                              });
                          },
                      },
                      edit.variant());
}

Result<> checkLand(const Evaluator& draft, const Edit& edit) {
    if (!mayGrowLand(draft.stored(), edit)) {
        return {};
    }
    Scene stored = draft.stored();
    applyIfItFits(stored, {}, edit);
    Evaluator after = draft;
    after.follow(stored);
    for (Key key : after.land().keys()) {
        // A picture that is missing may be on its way.
        const LandProblem problem = problemAt(after.shown(), key);
        if (problem > LandProblem::NoPicture && problem != problemAt(draft.shown(), key)) {
            return failure(limitBehind(problem));
        }
    }
    return checkLandParents(draft, after);
}

} // namespace diorama
