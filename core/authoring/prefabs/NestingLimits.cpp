#include "core/authoring/prefabs/NestingLimits.h"

#include "core/authoring/Authored.h"
#include "core/base/Overloaded.h"
#include "core/edit/history/History.h"
#include "core/evaluate/ResourceProblems.h"

namespace diorama {
namespace {

bool mayNest(const Edit& edit, bool hasPrefabs) {
    const auto isPrefabNode = [](const NodeRef& node) {
        return node->kind == Kind::Instance || node->kind == Kind::Prefab;
    };
    const auto mayAdd = [&](const QList<NodeRef>& nodes) {
        return std::ranges::any_of(nodes, [&](const NodeRef& node) {
            return isPrefabNode(node) || (hasPrefabs && node->parent != noKey);
        });
    };
    return std::visit(Overloaded{
                          [&](const Add& add) { return mayAdd(add.nodes); },
                          [&](const Duplicate& duplicate) { return mayAdd(duplicate.copies); },
                          [&](const AddResources& add) { return mayAdd(add.nodes); },
                          [](const Pack& /*pack*/) { return true; },
                          [&](const Reparent& /*reparent*/) { return hasPrefabs; },
                          [&](const Amend& /*amend*/) { return hasPrefabs; },
                          [](const Set& set) { return set.field == Field::Prefab; },
                          [&](const Batch& batch) {
                              return std::ranges::any_of(
                                  batch.edits, [&](const Edit& part) { return mayNest(part, hasPrefabs); });
                          },
                          [](const auto& /*other*/) { return false; },
                      },
                      edit.variant());
}

QList<ResourceProblem> excessesOf(const Scene& stored, const Nesting& nesting) {
    QList<ResourceProblem> problems = resourceProblemsOf(stored, nesting);
    problems.removeIf(std::mem_fn(&ResourceProblem::isMissingResource));
    return problems;
}

} // namespace

Result<> checkNesting(const Evaluator& draft, const Edit& edit) {
    if (!mayNest(edit, draft.stored().hasPrefabs())) {
        return {};
    }
    Scene after = draft.stored();
    applyIfItFits(after, {}, edit);
    Nesting nesting = draft.prefabs().nesting();
    const QList<ResourceProblem> known = excessesOf(draft.stored(), nesting);
    nesting.follow(after);
    const QList<ResourceProblem> problems = excessesOf(after, nesting);
    // Mending one cycle may move the cut of another, so it is their number that must not grow.
    if (problems.size() <= known.size()) {
        return {};
    }
    return failure(std::ranges::find_if(problems, [&](const ResourceProblem& each) {
                       return !known.contains(each);
                   })->refusal(after));
}

} // namespace diorama
