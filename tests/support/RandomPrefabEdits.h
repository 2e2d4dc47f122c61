// A seeded author of what people do with materials, prefabs and instances. Its user links core_authoring.
#pragma once

#include "core/authoring/Clone.h"
#include "core/authoring/DeletingResources.h"
#include "core/authoring/Reparenting.h"
#include "core/authoring/prefabs/LinkCopies.h"
#include "core/authoring/prefabs/OverrideCommands.h"
#include "core/authoring/prefabs/Prefabs.h"
#include "core/authoring/prefabs/StoredEdit.h"
#include "core/scene/Hierarchy.h"
#include "core/scene/References.h"

#include <QRandomGenerator>

namespace diorama::test {

/// Its transforms have no stretch, so that every reparenting is exact.
class RandomPrefabEdits {
public:
    explicit RandomPrefabEdits(quint32 seed)
        : m_random(seed), m_keys(Key{(quint64{seed} + 1) << 21 | 1 << 19}) {}

    /// Any of those below, as the Model takes it. A third of the time it is made with a prefab opened.
    Edit next(const Scene& stored) {
        Evaluator draft(stored);
        if (oneIn(3)) {
            draft.open(instancesToOpen(draft, anyOf(draft.shown(), Kind::Instance)));
        }
        const qsizetype roll = below(10);
        const Result<Edit> edit = roll < 5   ? plain(draft.shown())
                                  : roll < 8 ? restructuring(draft)
                                             : other(draft);
        return edit.and_then([&](const Edit& made) { return storedEdit(draft, made, m_keys); })
            .value_or(Batch());
    }

    /// What could be done to a scene with no prefabs too. It may name parts.
    Edit plain(const Scene& shown) {
        const Key key = anyObject(shown);
        const bool isFull = shown.size() > 60;
        switch (key == noKey ? 0 : below(11)) {
        case 0:
        case 1:
            return isFull ? Edit(Delete{{key}}) : Add{{share(newNode(shown, oneIn(2) ? noKey : key))}};
        case 2:
            return isFull ? Edit(Delete{{key}}) : duplicating(shown, {key}, m_keys);
        case 3:
            return oneIn(2) ? Edit(Delete{{key}}) : Set{{key}, Field::Visible, oneIn(2)};
        case 4:
            return Place{{{key, position()}}};
        case 5:
            return Place{{{key, {}, rotationFromDegrees({0, 90 * below(4), 0})}}};
        case 6:
            return reparenting(shown, {key}, oneIn(4) ? noKey : anyObject(shown)).edit;
        case 7:
            return Set{{key, anyObject(shown)}, Field::Color, Color::fromRgb(quint32(below(6)))};
        case 8:
            return Set{{key}, Field::Material, anyOf(shown, Kind::Material)};
        case 9:
            return Set{{key}, Field::Materials, materialsEntry("top", anyOf(shown, Kind::Material)), "top"};
        default:
            const auto entry = Properties::fromEntries({{"h:p", QString::number(below(3))}});
            return Set{{key}, Field::Properties, oneIn(3) ? Properties() : *entry, "h:p"};
        }
    }

    /// What must leave the scene looking as it did.
    Result<Edit> restructuring(const Evaluator& draft) {
        const Scene& shown = draft.shown();
        Key instance = anyOf(shown, Kind::Instance);
        // A window selects nothing outside the opened prefab.
        instance =
            draft.opened().isEmpty() || isWithin(shown, instance, draft.opened().last()) ? instance : noKey;
        switch (instance == noKey ? 0 : below(7)) {
        case 0:
        case 1:
        case 2:
            return makingPrefab(draft, someSiblings(draft), {}, {}, m_keys).map([](const MadePrefab& made) {
                return made.edit;
            });
        case 3:
        case 4:
            return unpacking(draft, {instance}, oneIn(4) ? Unpacking::Completely : Unpacking::OneLevel,
                             m_keys);
        case 5:
            return makingUnique(draft, {instance}, m_keys);
        default:
            // Inside a prefab it would rename parts, which other instances may have overrides for.
            return linkingCopies(draft,
                                 draft.opened().isEmpty()
                                     ? QList{anyObject(shown), anyObject(shown), anyObject(shown)}
                                     : QList<Key>(),
                                 {}, {}, m_keys)
                .map([](const LinkedCopies& linked) { return linked.edit; });
        }
    }

    Result<Edit> other(const Evaluator& draft) {
        const Scene& shown = draft.shown();
        const Key instance = anyOf(shown, Kind::Instance);
        const Key prefab = anyOf(shown, Kind::Prefab);
        const Key material = anyOf(shown, Kind::Material);
        switch (prefab == noKey || material == noKey ? 0 : below(12)) {
        case 0:
            return Add{{share({m_keys.next(), Kind::Material, "Brick"})}};
        case 1:
            return reverting(overridesAt(draft, instance));
        case 2:
            return applying(draft, overridesAt(draft, instance));
        case 3:
            return applyingChildren(draft, childrenAddedTo(draft, instance), m_keys);
        case 4:
            return replacingWithPrefab(draft, {oneIn(2) ? instance : anyObject(shown)}, prefab, m_keys);
        case 5:
            return deletingResources(draft.stored(), {oneIn(2) ? prefab : material},
                                     oneIn(2) ? FateOfInstances::Deleted : FateOfInstances::Unpacked);
        case 6:
            return oneIn(2) ? Edit(Delete{{prefab}})
                            : DeleteUnused{unusedResources(draft.stored(), Kind::Prefab)};
        default:
            Node node = newInstance(shown, prefab, m_keys.next());
            node.transform.position = position();
            return shown.size() > 80 && instance != noKey ? Edit(Delete{{instance}}) : Add{{share(node)}};
        }
    }

    /// `noKey` if there is none.
    Key anyOf(const Scene& scene, Kind kind) {
        return anyWhere(scene, [=](Kind each) { return each == kind; });
    }

    KeySource& freshKeys() { return m_keys; }
    qsizetype below(qsizetype bound) { return m_random.bounded(int(bound)); }
    bool oneIn(int times) { return below(times) == 0; }

private:
    Key anyObject(const Scene& scene) {
        return anyWhere(scene, [](Kind kind) { return !isResource(kind); });
    }

    /// Nodes from under different parents would no longer follow what instances do to those.
    QList<Key> someSiblings(const Evaluator& draft) {
        const Scene& scene = draft.shown();
        const Node* node = scene.find(anyObject(scene));
        if (node && !draft.opened().isEmpty() && !isWithin(scene, node->parent, draft.opened().last())) {
            return {};
        }
        const QList<Key> siblings = node ? scene.children(node->parent) : QList<Key>();
        return node ? QList{node->key, oneIn(2) ? node->key : siblings[below(siblings.size())]} : siblings;
    }

    template <typename Accepts>
    Key anyWhere(const Scene& scene, Accepts accepts) {
        QList<Key> keys;
        for (const NodeRef& node : scene.nodes()) {
            if (accepts(node->kind)) {
                keys.append(node->key);
            }
        }
        return keys.isEmpty() ? noKey : keys[below(keys.size())];
    }

    glm::vec3 position() { return {float(below(9) - 4), float(below(9) - 4), float(below(9) - 4)}; }

    Node newNode(const Scene& shown, Key parent) {
        constexpr std::array kinds{Kind::Box, Kind::Box, Kind::Sphere, Kind::Group, Kind::PointLight};
        const Kind kind = kinds.at(size_t(below(std::ssize(kinds))));
        return {m_keys.next(), kind, labelOf(kind), parent, orderAtEnd(shown, parent), {position()}};
    }

    QRandomGenerator m_random;
    KeySource m_keys;
};

} // namespace diorama::test
