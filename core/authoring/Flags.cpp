#include "core/authoring/Flags.h"

#include "core/evaluate/prefabs/Parts.h"
#include "core/evaluate/solids/Cuts.h"
#include "core/scene/Hierarchy.h"

#include <QSet>

namespace diorama {

std::optional<Edit> settingOnAll(const Scene& shown, Field field, bool isOn) {
    Set set{{}, field, isOn};
    Batch batch{.verb = set.label({}).verb};
    for (const NodeRef& node : shown.nodes()) {
        const bool differs = node->get<bool>(field) != isOn;
        if (!(differs || node->has(Field::Overrides)) || isPart(*node) || isGenerated(node->key) ||
            prefabAround(shown, node->key) != noKey) {
            continue;
        }
        if (differs) {
            set.keys.append(node->key);
        }
        QList<PartOverride> cleared = overridesOf(*node);
        cleared.removeIf(
            [&](const PartOverride& each) { return each.field != field || each.value == Value(isOn); });
        if (!cleared.isEmpty()) {
            batch.edits.append(Override{node->key, {}, cleared});
        }
    }
    if (batch.edits.isEmpty()) {
        return set.keys.isEmpty() ? std::optional<Edit>() : set;
    }
    batch.edits.prepend(set);
    return batch;
}

std::optional<Edit> hidingOthers(const Scene& shown, const QList<Key>& keys) {
    QSet<Key> kept;
    QSet<Key> holders;
    for (Key key : topmost(shown, keys)) {
        for (const Node* node = shown.find(key); node; node = shown.find(node->parent)) {
            kept.insert(node->key);
            holders.insert(node->parent);
        }
    }
    Set set{{}, Field::Visible, false};
    for (Key holder : std::as_const(holders)) {
        for (Key key : shown.children(holder)) {
            const Node& node = *shown.find(key);
            if (!kept.contains(key) && !isResource(node.kind) && !isCut(node) &&
                hasField(node.kind, Field::Visible) && node.get<bool>(Field::Visible)) {
                set.keys.append(key);
            }
        }
    }
    std::ranges::sort(set.keys);
    return set.keys.isEmpty() ? std::optional<Edit>() : set;
}

} // namespace diorama
