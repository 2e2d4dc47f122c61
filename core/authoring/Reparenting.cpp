#include "core/authoring/Reparenting.h"

#include "core/evaluate/Credits.h"
#include "core/evaluate/WorldTransform.h"
#include "core/scene/Hierarchy.h"

#include <QMap>
#include <QSet>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace diorama {
namespace {

const Node& childNode(const Scene& scene, Key parent, qsizetype row) {
    return *scene.find(scene.childAt(parent, row));
}

/// Gives the moves orders in front of `before`.
void orderBefore(const Scene& scene, const Node& before, QList<Reparent::Move>& moves) {
    const qsizetype row = scene.rowOf(before);
    const auto count = double(moves.size());
    const double low = row > 0 ? childNode(scene, before.parent, row - 1).order : before.order - count - 1;
    double gap = (before.order - low) / (count + 1);
    if (!(gap > 1e-9 * std::abs(low) && std::isfinite(gap))) {
        // No room is left between the two, so all that follow shift along.
        gap = 1;
        QSet<Key> moving;
        for (const Reparent::Move& move : std::as_const(moves)) {
            moving.insert(move.key);
        }
        for (Key key : scene.children(before.parent).sliced(row)) {
            if (!moving.contains(key)) {
                moves.append({.key = key});
            }
        }
    }
    for (qsizetype index = 0; index < moves.size(); ++index) {
        moves[index].order = low + gap * double(index + 1);
    }
}

/// A model's credit is on its top node, so the parts that leave it need their own.
QList<Edit> creditsForLeavers(const Scene& scene, const Reparent& edit) {
    const QString creditThere = creditAt(scene, edit.parent);
    const auto isPart = [&](Key key) { return isPartOfModel(*scene.find(key)); };
    QMap<QString, QList<Key>> leavers;
    for (const Reparent::Move& move : edit.moves) {
        const Node& node = *scene.find(move.key);
        const QString credit = inheritedCredit(scene, node);
        if (!credit.isEmpty() && credit != creditThere &&
            std::ranges::any_of(withDescendants(scene, {node.key}), isPart)) {
            leavers[credit].append(node.key);
        }
    }
    QList<Edit> edits;
    for (auto leaver = leavers.cbegin(); leaver != leavers.cend(); ++leaver) {
        edits.append(Set{leaver.value(), Field::Credit, leaver.key()});
    }
    return edits;
}

} // namespace

double orderAtEnd(const Scene& scene, Key parent) {
    const qsizetype count = scene.childCount(parent);
    return count == 0 ? 1 : std::floor(childNode(scene, parent, count - 1).order) + 1;
}

double orderAfter(const Scene& scene, const Node& node) {
    const qsizetype next = scene.rowOf(node) + 1;
    return next < scene.childCount(node.parent)
               ? std::midpoint(node.order, childNode(scene, node.parent, next).order)
               : orderAtEnd(scene, node.parent);
}

Authored reparenting(const Scene& scene, const QList<Key>& keys, Key parent, Key before) {
    Reparent edit{.parent = parent};
    QList<Key> distorted;
    const glm::dmat4 intoParent = glm::inverse(worldMatrix(scene, parent));
    double order = orderAtEnd(scene, parent);
    for (Key key : topmost(scene, keys)) {
        const Node& node = *scene.find(key);
        Reparent::Move move{key, order++, {}};
        if (node.parent != parent) {
            const auto [transform, isExact] = decompose(intoParent * worldMatrix(scene, key), node.transform);
            move.transform = transform;
            if (!isExact) {
                distorted.append(key);
            }
        }
        edit.moves.append(move);
    }
    if (const Node* next = scene.find(before); next && next->parent == parent && !isResource(next->kind)) {
        orderBefore(scene, *next, edit.moves);
    }
    if (QList<Edit> credits = creditsForLeavers(scene, edit); !credits.isEmpty()) {
        credits.prepend(std::move(edit));
        return {Batch{std::move(credits), Verb::Reparent}, distorted};
    }
    return {std::move(edit), distorted};
}

} // namespace diorama
