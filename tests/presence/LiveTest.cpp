#include "core/authoring/Clone.h"
#include "core/authoring/Moving.h"
#include "tests/support/Lamps.h"
#include "tests/support/Land.h"
#include "tests/tools/Hand.h"
#include "ui/presence/PresenceAnimation.h"
#include "ui/workspace/People.h"

namespace diorama::test {
namespace {

using namespace std::chrono_literals;

const Person benPerson{PersonId{2}, "Ben"};

/// Ada's window, which hears Ben on a clock that the test turns.
struct Onlooker : Hand {
    using Hand::Hand;

    void hear(const Presence& presence, std::chrono::milliseconds passed = 1s) {
        others.hear({{PeerId{2}, benPerson, false, presence}});
        others.advance(passed);
    }

    void hearDrag(const QString& name, glm::dvec3 offset, quint64 afterEdit = 0) {
        hear({.dragState = DragState{{key(name)}, false, afterEdit}, .motion = {offset}});
    }

    void landDrag(const QString& name, glm::dvec3 offset) {
        room.editAsOther(placing(scene(), {key(name)}, {offset}));
    }

    People& people() const { return workspace.people(); }

    PresenceAnimation others{workspace};
};

} // namespace

TEST_CASE("another's drag is drawn as it happens, smoothly, and is never in the Model") {
    Onlooker ada;
    const Digest before = ada.workspace.model().digest();
    ada.hear({.dragState = DragState{{ada.key("Middle")}}, .motion = {{2, 0, 0}}}, 16ms);

    double last = 0;
    for (int frame = 0; frame < 5; ++frame) {
        const double x = ada.matrix("Middle")[3].x;
        CHECK(x > last);
        CHECK(x < 2);
        last = x;
        ada.others.advance(16ms);
    }
    ada.others.advance(liveEasing);

    CHECK(ada.where("Middle") == "2 0.5 0");
    CHECK(ada.people().claims().value(ada.key("Middle")).isDrag);
    CHECK(ada.workspace.draft().digest() == before);
}

TEST_CASE("all instances follow another's drag inside a prefab, whatever is opened here") {
    Onlooker ada(lampStreet());
    const QList<Key> opened = GENERATE(QList<Key>(), QList{westLamp}, QList{eastLamp});
    ada.workspace.previews().open(opened);
    const bool duplicates = GENERATE(false, true);
    ada.hear({.dragState = DragState{{lampHead}, duplicates}, .motion = {{0, 2, 0}}, .opened = {westLamp}});

    for (Key lamp : {westLamp, eastLamp}) {
        REQUIRE(ada.shown().childCount(lamp) == (duplicates ? 3 : 2));
        CHECK(ada.shown().find(ada.shown().children(lamp).last())->transform.position.y == 3.5);
    }
    CHECK(ada.workspace.previews().opened() == opened);
    CHECK(ada.shown().contains(lampHead) == !opened.isEmpty());
    CHECK(ada.people().claims().contains(westLamp) == (opened != QList{westLamp}));
}

TEST_CASE("another's stroke is seen while it is drawn, and counts once when its Edit has applied") {
    Onlooker ada(sceneOf({flatTerrain(40)}));
    const Presence drawing{.stroke = LiveStroke{strokeOn(7, "raise", {{0, 0}})}};
    ada.hear(drawing);
    CHECK(heightIn(ada.shown(), 0, 0) == Approx(0.5));
    CHECK_FALSE(ada.scene().contains(Key{7}));

    const bool isKept = GENERATE(false, true);
    if (isKept) {
        ada.room.editAsOther(Add{{share(drawing.stroke->node)}});
    }
    ada.hear(isKept ? drawing : Presence());
    CHECK(heightIn(ada.shown(), 0, 0) == Approx(isKept ? 0.5 : 0));
}

TEST_CASE("a drag whose Edit applies neither doubles nor snaps back") {
    Onlooker ada;
    ada.hearDrag("Middle", {0, 2, 0});
    QStringList drawn;
    QObject::connect(&ada.workspace.previews(), &Previews::changed, &ada.others,
                     [&] { drawn.append(ada.where("Middle")); });

    ada.landDrag("Middle", {0, 2, 0});
    CHECK(ada.people().claims().isEmpty());
    ada.hearDrag("Middle", {0, 2, 0});
    ada.hear({});

    CHECK(drawn.isEmpty());
    CHECK(ada.where("Middle") == "0 2.5 0");
}

TEST_CASE("a drag stays in place while the next one overtakes its Edit") {
    Onlooker ada;
    ada.hearDrag("Middle", {0, 2, 0});
    ada.hearDrag("Middle", {1, 0, 0}, 1);
    CHECK(ada.where("Middle") == "1 2.5 0");

    ada.landDrag("Middle", {0, 2, 0});
    CHECK(ada.where("Middle") == "1 2.5 0");
}

TEST_CASE("a drag that is cancelled, or whose dragger crashes, leaves nothing behind") {
    Onlooker ada;
    ada.hearDrag("Middle", {0, 2, 0});

    const bool crashes = GENERATE(false, true);
    crashes ? ada.others.hear({}) : ada.hear({});
    ada.others.advance(16ms);

    CHECK(ada.where("Middle") == "0 0.5 0");
    CHECK(ada.people().claims().isEmpty());
}

TEST_CASE("copies that another drags are shown until the real ones arrive") {
    Onlooker ada;
    const Motion up{{0, 2, 0}};
    ada.hear({.dragState = DragState{{ada.key("Middle")}, true}, .motion = up});
    CHECK(ada.where("Middle") == "0 0.5 0");
    CHECK(ada.where("Middle 2") == "0 2.5 0");
    CHECK(ada.people().claims().keys() == QList{ada.key("Middle 2")});

    KeySource keys(Key{100});
    ada.room.editAsOther(placing(ada.scene(), duplicating(ada.scene(), {ada.key("Middle")}, keys), up));

    CHECK(ada.shown().size() == 4);
    CHECK(ada.key("Middle 2") == Key{100});
}

TEST_CASE("grabbing what another drags warns, and still works") {
    Onlooker ada;
    ada.hearDrag("Middle", {0, 0, 1});
    ada.select({"Left"});
    ada.carry(alongY, {0, 1, 0});
    ada.release();
    CHECK(ada.notices.isEmpty());

    ada.select({"Middle"});
    ada.carry(alongY, {0, 1, 0});
    CHECK(ada.lastNotice().startsWith("Ben is dragging this too"));
    ada.release();
    CHECK(ada.steps() == 2);
}

TEST_CASE("presence about missing nodes, or with absurd numbers, changes nothing") {
    Onlooker ada;
    QList<Key> strangers{environmentKey};
    for (quint64 key = 1000; strangers.size() < maxShownKeys; ++key) {
        strangers.append(Key{key});
    }
    const bool duplicates = GENERATE(false, true);

    ada.hear({.selection = strangers, .dragState = DragState{strangers, duplicates}, .motion = {{1, 1, 1}}});
    CHECK(ada.shown().digest() == ada.scene().digest());
    CHECK(ada.people().draggerOf(ada.scene(), {ada.key("Middle")}) == nullptr);

    const Motion absurd{
        .stretch = glm::dvec3(1e12), .stretchAxes = glm::dmat3(1e12), .pivot = glm::dvec3(1e12)};
    ada.hear({.dragState = DragState{{ada.key("Middle")}, duplicates}, .motion = absurd});
    CHECK(ada.shown().digest() == ada.scene().digest());
}

TEST_CASE("a flood of presence is drawn once a frame") {
    Onlooker ada;
    int redraws = 0;
    QObject::connect(&ada.workspace.previews(), &Previews::changed, &ada.others, [&] { ++redraws; });
    for (int step = 1; step <= 1000; ++step) {
        ada.others.hear(
            {{PeerId{2}, benPerson, false, {.dragState = DragState{{Key{2}}}, .motion = {{step, 0, 0}}}}});
    }
    ada.others.advance(1s);

    CHECK(redraws == 1);
    CHECK(ada.where("Middle") == "1000 0.5 0");
}

TEST_CASE("people in one room get different colours while there are any, and keep their own otherwise") {
    People people;
    QList<Person> present;
    for (size_t index = 0; index < personColors.size() + 3; ++index) {
        present.append({PersonId{7}, QString("Pupil %1").arg(index)});
    }
    const size_t usual = people.shadeOf(present.first());
    people.setPresent(present);

    QSet<size_t> shades;
    for (const Person& person : present.first(personColors.size())) {
        shades.insert(people.shadeOf(person));
    }
    CHECK(size_t(shades.size()) == personColors.size());
    CHECK(people.shadeOf(present.first()) == usual);
    CHECK(people.colorOf(present.last()).isValid());
}

} // namespace diorama::test
