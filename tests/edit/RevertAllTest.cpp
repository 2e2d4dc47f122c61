// Taking back all that one person has done.
#include "tests/edit/Owned.h"
#include "tests/support/Scenes.h"
#include "tests/support/Seeds.h"

#include <QRandomGenerator>

#include <map>

namespace diorama::test {
namespace {

/// Ben does anything. Cy works on what is not Ben's, and a plain map follows what she does and nothing else.
class Mischief : public OwnedStreet {
public:
    using Values = std::map<Key, std::pair<QString, float>>;

    explicit Mischief(quint32 seed) : m_dice(seed) {
        const RulesRef rules = model.rules;
        model = Model::startingFrom(sceneOf({box(1, "House"), box(2, "Crate"), box(3, "Tree")}));
        model.rules = rules;
        ben(model, adding(box(4, "Junk")));
        expected = values();
        expected.erase(Key{4});
    }

    void act() { m_dice.bounded(2) == 0 ? misbehave() : work(); }

    Values values() const {
        Values all;
        for (const NodeRef& node : model.scene.nodes()) {
            all[node->key] = {node->name, node->transform.position.y};
        }
        return all;
    }

    Values expected;

private:
    Key anyKey() {
        return model.scene.isEmpty() ? Key{99}
                                     : model.scene.nodes().at(m_dice.bounded(int(model.scene.size()))).key();
    }

    void misbehave() {
        const History& history = model.history;
        const StepId step = history.at(m_dice.bounded(int(history.size()))).step->id;
        const QList<Edit> edits{adding(box(++m_last, "Junk")),
                                naming(anyKey(), "Junk"),
                                moving(anyKey(), {0, -1, 0}),
                                Delete{{anyKey()}},
                                undoing(history),
                                undoing(history),
                                redoing(history),
                                Jump{step},
                                Revert{step}};
        ben(model, edits[m_dice.bounded(int(edits.size()))]);
    }

    void work() {
        const Key key = anyKey();
        const int choice = m_dice.bounded(6);
        if (choice == 0 && !m_ownStep.isNull() && model.history.current() == m_ownStep &&
            model.history.head() == m_ownStep) {
            cy(model, Undo{std::exchange(m_ownStep, {})});
            expected = m_beforeOwnStep;
            return;
        }
        m_beforeOwnStep = expected;
        const auto number = float(++m_last);
        if (choice <= 1 || !expected.contains(key)) {
            m_ownStep = cy(model, adding(box(m_last, "New"))).id;
            expected[Key{m_last}] = {"New", 0};
        } else if (choice == 2) {
            m_ownStep = cy(model, Delete{{key}}).id;
            expected.erase(key);
        } else if (choice == 3) {
            m_ownStep = cy(model, moving(key, {0, number, 0})).id;
            expected[key].second = number;
        } else {
            m_ownStep = cy(model, naming(key, QString::number(number))).id;
            expected[key].first = QString::number(number);
        }
    }

    QRandomGenerator m_dice;
    quint64 m_last = 100;
    StepId m_ownStep;
    Values m_beforeOwnStep;
};

} // namespace

TEST_CASE("taking back all by one person leaves what the others would have made alone") {
    const quint32 seed = anySeed("1-150");
    CAPTURE(seed);
    Mischief room(seed);
    for (int moment = 0; moment < 30; ++moment) {
        room.act();
    }
    REQUIRE(room.ada(room.model, RevertAll{room.ben.person.id, {}}).refusal == QString());
    CHECK((room.values() == room.expected));
    CHECK(room.ada(room.model, RevertAll{room.ben.person.id, {}}).effect == Effect::Nothing);
    CHECK(checkSound(room.model));
}

TEST_CASE_METHOD(OwnedStreet,
                 "what others have put under the offender's group, or done to their objects, stays") {
    const StepId since = ben(model, naming(tree, "Oak")).id;
    ben(model, Batch{{adding(box(10, "Shed")), adding(box(11, "Junk", Key{10})), adding(box(12, "Stone"))}});
    cy(model, adding(box(13, "Bike", Key{10})));
    cy(model, naming(Key{12}, "Statue"));
    ben(model, Delete{{house, Key{10}}});
    const Digest before = model.scene.digest();

    const Outcome outcome = ada(model, RevertAll{ben.person.id, since});
    CHECK(model.history.find(outcome.id)->step->label.text() == "Take back all by Ben");
    for (const quint64 key : {1, 2, 10, 12, 13}) {
        CHECK(model.scene.contains(Key{key}));
    }
    CHECK(model.scene.find(Key{13})->parent == Key{10});
    CHECK(!model.scene.contains(Key{11}));
    CHECK(model.scene.find(tree)->name == "Oak");

    ada(model, Undo{outcome.id});
    CHECK(model.scene.digest() == before);
}

} // namespace diorama::test
