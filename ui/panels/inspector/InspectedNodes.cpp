#include "ui/panels/inspector/InspectedNodes.h"

#include "core/evaluate/prefabs/Parts.h"
#include "core/evaluate/solids/Cuts.h"
#include "core/scene/Hierarchy.h"

#include <array>
#include <bitset>

namespace diorama {
namespace {

void noteOverrides(InspectedNodes& subjects) {
    QHash<const Node*, QSet<PartPath>> pathsByInstance;
    for (const Node* node : std::as_const(subjects.all)) {
        if (const Node& instance = instanceAround(subjects.scene, *node);
            &instance != node && instance.has(Field::Overrides)) {
            pathsByInstance[&instance].insert(pathOf(*node));
        }
    }

    for (const auto& [instance, paths] : pathsByInstance.asKeyValueRange()) {
        for (const PartOverride& override : overridesOf(*instance)) {
            if (paths.contains(override.path)) {
                subjects.overridden.set(size_t(override.field));
                if (override.field == Field::Properties && override.entry) {
                    subjects.overriddenProperties.insert(*override.entry);
                }
            }
        }
    }
}

/// Adds the fields in which the two differ. Unlike `differingFields`, it passes over those already known.
void noteDifferences(FieldSet& known, const Node& one, const Node& other) {
    const auto note = [&](Field field, const auto& first, const auto& second) {
        known[size_t(field)] = known[size_t(field)] || first != second;
    };
    note(Field::Name, one.name, other.name);
    note(Field::Position, one.transform.position, other.transform.position);
    note(Field::Rotation, one.transform.rotation, other.transform.rotation);
    note(Field::Scale, one.transform.scale, other.transform.scale);
    for (const auto& [holder, compared] : {std::pair(&one, &other), std::pair(&other, &one)}) {
        for (const FieldValue& held : holder->others) {
            if (!known[size_t(held.field)]) {
                note(held.field, held.value, compared->value(held.field));
            }
        }
    }
}

} // namespace

Nodes ofKinds(const Nodes& nodes, KindSet kinds) {
    Nodes kept = nodes;
    kept.removeIf([&](const Node* node) { return !kinds[size_t(node->kind)]; });
    return kept;
}

InspectedNodes InspectedNodes::of(const Scene& scene, const Nodes& nodes) {
    InspectedNodes subjects{scene, nodes};
    noteOverrides(subjects);
    std::array<std::pair<const Node*, FieldSet>, kindCount> byKind{};
    for (const Node* node : nodes) {
        auto& [first, differing] = byKind[size_t(node->kind)];
        const FieldSet before = differing;
        first = first ? first : node;
        noteDifferences(differing, *first, *node);
        if (node == first || differing != before) {
            subjects.samples.append(node);
        }
    }
    return subjects;
}

InspectedNodes InspectedNodes::withoutCuts() const {
    const auto isCutOut = [](const Node* node) { return isCut(*node); };
    if (std::ranges::none_of(samples, isCutOut)) {
        return *this;
    }
    Nodes kept = all;
    kept.removeIf(isCutOut);
    return of(scene, kept);
}

InspectedNodes InspectedNodes::tops() const {
    const Key parent = all.first()->parent;
    if (std::ranges::all_of(all, [&](const Node* node) { return node->parent == parent; })) {
        return *this;
    }
    QList<Key> keys(all.size());
    std::ranges::transform(all, keys.begin(), &Node::key);
    // It keeps their order.
    const QList<Key> topKeys = topmost(scene, keys);
    Nodes kept;
    for (const Node* node : all) {
        if (kept.size() < topKeys.size() && node->key == topKeys[kept.size()]) {
            kept.append(node);
        }
    }
    return of(scene, kept);
}

} // namespace diorama
