// A street with two lamps, and two people who edit it: together, at the same moment, or apart.
#pragma once

#include "core/authoring/prefabs/Prefabs.h"
#include "core/authoring/prefabs/StoredEdit.h"
#include "core/edit/Premise.h"
#include "core/edit/merge/MakeOffer.h"
#include "core/edit/merge/ThreeWay.h"
#include "core/evaluate/ResourceProblems.h"
#include "core/evaluate/WorldTransform.h"
#include "tests/support/Catch.h"
#include "tests/support/Scenes.h"

namespace diorama::test {

inline constexpr Key lamp{70};
inline constexpr Key post{71};
inline constexpr Key bulb{72};
inline constexpr Key brick{9};
inline constexpr Key west{1};
inline constexpr Key east{2};
inline constexpr Color red{255, 0, 0};
inline constexpr Color blue{0, 0, 255};

inline Node instanceAt(Key key, const QString& name, Key prefab, float x, Key parent = noKey) {
    return Node{key, Kind::Instance, name, parent, double(key), {{x, 0, 0}}}.with(Field::Prefab, prefab);
}

/// `West(Post(Bulb)) East(Post(Bulb))`
inline Scene lampsAndBrick() {
    return sceneOf({{lamp, Kind::Prefab, "Lamp"},
                    box(71, "Post", lamp),
                    box(72, "Bulb", post, {{0, 3, 0}}),
                    {brick, Kind::Material, "Brick"},
                    instanceAt(west, "West", lamp, -5),
                    instanceAt(east, "East", lamp, 5)});
}

/// One person's copy of the Model.
class Builder {
public:
    Builder(quint64 id, const Model& start) : model(start), keys(Key{id << 40}), m_last{PeerId{id}, 0} {}

    Model model;
    KeySource keys;
    QList<Key> opened;

    Evaluator draft() const {
        Evaluator evaluator(model.scene);
        evaluator.open(opened);
        return evaluator;
    }

    Scene shown() const { return draft().shown(); }

    /// `East/Post/Bulb`
    Node at(const QString& names) const {
        const Scene scene = shown();
        Key key = noKey;
        for (const QString& name : names.split('/')) {
            const QList<Key> children = scene.children(key);
            const auto found =
                std::ranges::find(children, name, [&](Key child) { return scene.find(child)->name; });
            CAPTURE(names, outline(scene));
            REQUIRE(found != children.end());
            key = *found;
        }
        return *scene.find(key);
    }

    Color colorAt(const QString& names) const { return at(names).get<Color>(Field::Color); }
    glm::dvec3 placeOf(const QString& names) const {
        return glm::round(worldMatrix(shown(), at(names).key)[3] * 1e3) / 1e3;
    }
    Set paint(const QString& names, Color color) const { return {{at(names).key}, Field::Color, color}; }

    /// Worked out from this Model, and not yet applied.
    Submission prepare(const Result<Edit>& edit) {
        const auto stored =
            edit.and_then([&](const Edit& made) { return checkedStoredEdit(draft(), made, keys); });
        INFO((stored ? QString() : stored.error()).toStdString());
        REQUIRE(stored);
        ++m_last.number;
        return basedOn(model.scene, {m_last, {PersonId{quint64(m_last.peer)}, "Someone"}, *stored});
    }

    Outcome apply(const Submission& submission) { return updateReworking(model, submission); }

    /// Returns the step's label.
    QString operator()(const Result<Edit>& edit) {
        const Outcome outcome = apply(prepare(edit));
        REQUIRE(outcome.refusal == QString());
        const History::Entry* entry = model.history.find(model.history.current());
        return entry ? entry->step->label.text() : QString();
    }

    Key makePrefab(const QList<Key>& nodes, const QString& name) {
        const auto made = makingPrefab(draft(), nodes, {name}, {}, keys);
        REQUIRE(made);
        (*this)(made->edit);
        return made->prefab;
    }

    Result<Edit> unpack(const QString& names) {
        return unpacking(draft(), {at(names).key}, Unpacking::OneLevel, keys);
    }

    QStringList problems() const {
        QStringList texts;
        for (const ResourceProblem& problem : resourceProblemsOf(model.scene, draft().prefabs().nesting())) {
            texts.append(problem.text(model.scene));
        }
        return texts;
    }

private:
    EditId m_last;
};

struct Street {
    Scene start = lampsAndBrick();
    Builder ada{1, Model::startingFrom(start)};
    Builder ben{2, ada.model};

    /// Ben has what Ada has, and from here on they are apart.
    void part() {
        ben.model = ada.model;
        start = ada.model.scene;
    }

    /// Each made an Edit at the same moment, and Ada's Model takes both. Returns the refusal of the later
    /// one.
    QString cross(const Result<Edit>& adas, const Result<Edit>& bens, bool isAdaFirst) {
        const std::array both{ada.prepare(adas), ben.prepare(bens)};
        REQUIRE(ada.apply(both.at(isAdaFirst ? 0 : 1)).refusal == QString());
        return ada.apply(both.at(isAdaFirst ? 1 : 0)).refusal;
    }

    /// Gives Ada the merge of both scenes, and returns its conflicts.
    QStringList merge(bool isAdaOurs) {
        const auto merged = isAdaOurs ? mergeScenes(start, ada.model.scene, ben.model.scene)
                                      : mergeScenes(start, ben.model.scene, ada.model.scene);
        REQUIRE(merged);
        ada.model = Model::startingFrom(merged->scene);
        QStringList texts;
        for (const Conflict& conflict : merged->conflicts) {
            texts.append(conflict.text());
        }
        return texts;
    }
};

} // namespace diorama::test
