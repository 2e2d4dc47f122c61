#include "core/authoring/prefabs/MovedOverrides.h"

#include "core/scene/Hierarchy.h"

#include <glm/matrix.hpp>

#include <set>

namespace diorama {
namespace {

struct OverrideCarrier {
    const Evaluator& draft;
    /// From the old parent into the new one.
    glm::dmat4 change{1};
    QList<Edit> edits;
    std::set<Key> users;

    /// `before` and `after` are the part as this prefab has it.
    void carry(Key prefab, const PartPath& path, const Node& before, const Node& after) {
        for (Key user : draft.stored().usersOf(prefab)) {
            const Node& instance = *draft.stored().find(user);
            if (!draft.prefabs().nesting().hasPartsWhenNested(instance)) {
                continue;
            }
            users.insert(user);
            Node old = before;
            QList<Field> fields;
            for (const PartOverride& each : overridesOf(instance)) {
                if (each.path == path && infoOf(each.field).group == FieldGroup::Transform) {
                    old = each.appliedTo(old);
                    fields.append(each.field);
                }
            }
            Node moved = after;
            if (!fields.isEmpty()) {
                moved.transform = decompose(change * old.transform.matrix(), after.transform).transform;
                Override edit{user};
                for (Field field : std::as_const(fields)) {
                    edit.set.append({path, field, {}, moved.value(field)});
                }
                edits.append(edit);
            }
            if (const Key outer = prefabAround(draft.stored(), user); outer != noKey) {
                carry(outer, prefixOf(instance) + path, old, moved);
            }
        }
    }
};

} // namespace

QList<Edit> carryingOverrides(const Evaluator& draft, const QList<Reparent::Move>& moves) {
    OverrideCarrier carrier{draft};
    for (const auto& [key, order, transform] : moves) {
        const Key prefab = transform ? prefabAround(draft.stored(), key) : noKey;
        const Node* node = draft.stored().find(key);
        if (prefab != noKey && *transform != node->transform &&
            std::isnormal(glm::determinant(node->transform.matrix()))) {
            Node moved = *node;
            moved.transform = *transform;
            carrier.change = transform->matrix() * glm::inverse(node->transform.matrix());
            carrier.carry(prefab, pathOf(*node), *node, moved);
        }
    }
    if (!carrier.users.empty()) {
        carrier.edits.prepend(
            Expect::asIn(draft.stored(), {carrier.users.begin(), carrier.users.end()}, Field::Overrides));
    }
    return carrier.edits;
}

} // namespace diorama
