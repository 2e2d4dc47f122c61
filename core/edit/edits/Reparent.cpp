#include "core/edit/edits/Reparent.h"

#include "core/edit/Checks.h"
#include "core/edit/Model.h"
#include "core/edit/json/JsonParts.h"

namespace diorama {

Reparent Reparent::read(const Json& object) {
    const auto readMove = [](const Json& move) {
        const Placement placement = readPlacement(move, Rotations::Exact, "order");
        return Move{placement.key, move["order"].toNumber(),
                    placement.position ? std::optional(placement.appliedTo({})) : std::nullopt};
    };
    return {std::get<Key>(readValue(object["parent"], Field::Parent, Rotations::Exact)),
            object["moves"].toList(readMove)};
}

void Reparent::write(JsonWriter& out) const {
    writeKey(out.name("parent"), parent);
    out.name("moves").list(moves, [&](const Move& move) {
        const std::optional<Transform>& to = move.transform;
        writePlacement(out,
                       to ? Placement{move.key, to->position, to->rotation, to->scale} : Placement{move.key});
        out.name("order").number(move.order).endObject();
    });
}

Verdict Reparent::apply(Transaction& transaction, const History& /*history*/) const {
    QList<Key> adopted;
    qsizetype found = 0;
    for (const auto& [key, order, transform] : moves) {
        const Node* node = transaction.scene().find(key);
        // One that was only to change its order has since been taken elsewhere.
        if (!node || (!transform && node->parent != parent)) {
            continue;
        }
        ++found;
        if (node->parent != parent) {
            adopted.append(key);
        }
        Node moved = *node;
        moved.parent = parent;
        moved.order = order;
        moved.transform = transform.value_or(node->transform);
        if (Verdict refusal = putChecked(transaction, share(std::move(moved)))) {
            return refusal;
        }
    }
    const Verdict refusal = verdictOf(transaction.checkHierarchy(adopted));
    return refusal ? refusal : unlessAllGone(moves.size(), found);
}

Label Reparent::label(const Patch& patch) const {
    const auto changesParent = [](const Change& change) {
        return change.before && change.after && change.before->parent != change.after->parent;
    };
    return {std::ranges::any_of(patch, changesParent) ? Verb::Reparent : Verb::Reorder};
}

qsizetype Reparent::cost(const Model& model) const {
    const auto hasChildren = [&](Key key) { return model.scene.childCount(key) > 0; };
    return std::ranges::any_of(moves, hasChildren, &Move::key) ? model.scene.size() : moves.size();
}

Targets Reparent::targets() const {
    // The nodes keep their places in the world, so none counts as moved.
    return {};
}

} // namespace diorama
