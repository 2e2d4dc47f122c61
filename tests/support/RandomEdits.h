// A seeded author of Edits of every kind but Merge. Its user links core_edit.
#pragma once

#include "core/authoring/Clone.h"
#include "core/authoring/Reparenting.h"
#include "core/base/Json.h"
#include "core/base/Overloaded.h"
#include "core/edit/Model.h"

#include <QRandomGenerator>

#include <array>

namespace diorama::test {

class RandomEdits {
public:
    /// Authors with different seeds never pick the same fresh key.
    explicit RandomEdits(quint32 seed) : m_random(seed), m_keys(Key{(quint64{seed} + 1) << 20}) {}

    /// Well formed, but one in five was worked out on a Model given earlier, so it may well be stale.
    Edit next(const Model& model) {
        if (oneIn(12)) {
            m_earlier = model;
        }
        return plausible(oneIn(5) ? m_earlier : model);
    }

    /// What a person who sees this Model might do. The scene levels off at a few dozen nodes.
    Edit plausible(const Model& model) {
        const History& history = model.history;
        switch (below(32)) {
        case 0:
        case 1:
        case 2:
            return undoing(history);
        case 3:
        case 4:
            return redoing(history);
        case 5:
            return Jump{step(history)};
        case 6:
            return oneIn(2) ? Edit(Revert{step(history)}) : Reapply{step(history)};
        case 7:
            return Checkpoint{step(history), text()};
        case 8:
            return Amend{difference(m_earlier.scene, changed(m_earlier.scene)), Verb::TakeFileChanges};
        case 9:
            return Open{oneIn(4) ? scene(4) : changed(model.scene), "town.diorama", oneIn(4)};
        case 10:
        case 11:
            return Batch{{simple(model.scene), simple(model.scene), simple(model.scene)},
                         oneIn(2) ? std::optional(Verb::Paste) : std::nullopt};
        default:
            return simple(model.scene);
        }
    }

    /// An Add, Duplicate, Delete, Place, Set or Reparent.
    Edit simple(const Scene& scene) {
        const qsizetype choice = scene.isEmpty() ? 0 : below(12);
        if (choice < 3 && scene.size() < 40) {
            return Add{{share(node(scene))}};
        }
        const QList<Key> keys = oneIn(3) ? QList{key(scene), key(scene), key(scene)} : QList{key(scene)};
        if (choice == 3 && scene.size() < 40) {
            return duplicating(scene, keys, m_keys);
        }
        if (choice <= 4) {
            return Delete{keys};
        }
        if (choice <= 6) {
            return placing(keys);
        }
        if (choice <= 8) {
            const Key parent = this->parent(scene);
            return reparenting(scene, keys, parent, key(scene)).edit;
        }
        const Node& target = oneIn(8) ? scene.environment() : *scene.find(keys.front());
        const Field field = this->field(target.kind);
        if (hasField(target.kind, Field::Properties) && oneIn(4)) {
            const QString entry = text();
            const Properties holding = *Properties::fromEntries({{entry, QString::number(below(5))}});
            return Set{keys, Field::Properties, oneIn(4) ? Properties() : holding, entry};
        }
        return Set{target.kind == Kind::Environment ? QList{environmentKey} : keys, field, value(field)};
    }

    /// A new node for the scene, with a fresh key and a few fields set.
    Node node(const Scene& scene) {
        Node node{
            .key = m_keys.next(), .kind = pick(addableKinds()), .name = text(), .parent = parent(scene)};
        node.order = orderAtEnd(scene, node.parent);
        for (qsizetype left = below(4); left > 0; --left) {
            const Field field = this->field(node.kind);
            node.set(field, value(field));
        }
        return node;
    }

    Scene scene(int nodes) {
        Scene made;
        while (made.size() < nodes) {
            made.put(share(node(made)));
        }
        return made;
    }

    /// Any field of the kind but its parent, and those that tie it to a prefab.
    Field field(Kind kind) {
        const Field field = pick(fieldsOf(kind));
        return infoOf(field).section == Section::Hierarchy && field != Field::Order ? Field::Position : field;
    }

    /// Within the field's range. There are few enough that two authors sometimes agree.
    Value value(Field field) {
        const FieldInfo& info = infoOf(field);
        const auto vector = [&] { return glm::vec3{number(-3, 3), number(-3, 3), number(-3, 3)}; };
        return std::visit(
            Overloaded{
                [&](bool) -> Value { return oneIn(2); },
                [&](float) -> Value { return number(info.minimum, info.maximum); },
                [&](Color) -> Value { return Color::fromRgb(quint32(below(16)) * 0x10305); },
                [&](glm::vec3) -> Value { return field == Field::Size ? glm::abs(vector()) : vector(); },
                [&](int) -> Value { return int(number(info.minimum, info.maximum)); },
                [&](glm::quat) -> Value { return rotationFromDegrees(vector() * 60.0F); },
                [&](const QString&) -> Value {
                    if (field == Field::Person || field == Field::Time) {
                        return QString(field == Field::Time ? "2026-03-01T09:30:0%1Z" : "000000000000000%1")
                            .arg(below(6));
                    }
                    return choicesOf(field).empty() ? text() : toQString(pick(choicesOf(field)).name);
                },
                [&](double) -> Value { return double{number(-3, 3)}; },
                [](const auto& usual) -> Value { return usual; },
            },
            info.usual);
    }

    /// `noKey` for an empty scene.
    Key key(const Scene& scene) {
        return scene.isEmpty() ? noKey : scene.nodes().at(below(scene.size())).key();
    }

    qsizetype below(qsizetype bound) { return m_random.bounded(int(bound)); }
    bool oneIn(int times) { return below(times) == 0; }

private:
    template <typename Items>
    typename Items::value_type pick(const Items& items) {
        return items[size_t(below(std::ssize(items)))];
    }

    float number(float low, float high) { return std::min(high, low + (high - low) * float(below(19)) / 18); }

    QString text() {
        return QString::fromUtf8(
            pick(std::array{"Crate", "Crate 2", "Wall-col", "", "Tür \"7\"", "<b>🌲\n%1"}));
    }

    Key parent(const Scene& scene) {
        const Key chosen = key(scene);
        return chosen == environmentKey || oneIn(3) ? noKey : chosen;
    }

    StepId step(const History& history) {
        const qsizetype back = below(std::min<qsizetype>(history.size(), 12) + 1);
        return back == history.size() ? StepId() : history.at(history.size() - 1 - back).step->id;
    }

    Place placing(const QList<Key>& keys) {
        Place place;
        for (Key key : keys) {
            const Field field = pick(std::array{Field::Position, Field::Rotation, Field::Scale});
            if (key != environmentKey) {
                place.placements.append(
                    Placement::between(key, {}, Node().with(field, value(field)).transform));
            }
        }
        return place;
    }

    /// Another version of the scene, as a file that someone else has saved would hold.
    Scene changed(Scene scene) {
        scene.put(share(node(scene)));
        const Node& target = *scene.find(key(scene));
        const Field field = this->field(target.kind);
        scene.put(share(target.with(field, value(field))));
        if (const Key doomed = key(scene); scene.childCount(doomed) == 0) {
            scene.remove(doomed);
        }
        return scene;
    }

    QRandomGenerator m_random;
    KeySource m_keys;
    Model m_earlier;
};

} // namespace diorama::test
