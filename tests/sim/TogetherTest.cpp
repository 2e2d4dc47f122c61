// Editing, joining and leaving while nothing goes wrong.
#include "tests/sim/Room.h"
#include "tests/support/Catch.h"
#include "tests/support/Crowd.h"
#include "tests/support/Scenes.h"

namespace diorama::test {

TEST_CASE("two people undoing at once take back one step") {
    Room room{"ada", "ben"};
    room["ada"].add("Box");
    room["ada"].add("Cone");
    REQUIRE(room.settle());

    room["ada"].submit(undoing(room["ada"].draft().history));
    room["ben"].submit(undoing(room["ben"].draft().history));

    CHECK(room.settle());
    CHECK(room["ben"].names() == QStringList{"Box"});
}

TEST_CASE("an Edit applies everywhere within two trips, and an idle room sends only heartbeats and reports") {
    Room room{"ada", "ben", "cy"};
    room.network.delay = Time(50);
    room["ada"].add("Box");
    CHECK(room.passUntil([&] { return room["ada"].waitingCount() == 0 && !room["cy"].names().isEmpty(); }) <=
          Time(105));
    REQUIRE(room.settle());

    QSet<QByteArray> types;
    room.network.meddle = [&](PeerId /*to*/, const QByteArray& message) {
        types.insert(message.sliced(message.indexOf("\"t\"")).split(',').front());
        return message;
    };
    room.pass(Time(5000));
    CHECK(types == QSet<QByteArray>{R"("t":"beat")", R"("t":"report")"});
}

TEST_CASE("a latecomer gets the scene and its history, and can undo what came before") {
    Room room{"ada"};
    room["ada"].add("Box");
    room["ada"].add("Cone");
    Instance& ben = room.enter({"ben", PeerId{1}});
    REQUIRE(room.settle());
    CHECK(ben.sceneOrigin == SceneOrigin::Joined);
    CHECK(ben.model().history.at(0).step->author.name == QString("ada"));

    ben.submit(undoing(ben.draft().history));
    CHECK(room.settle());
    CHECK(room["ada"].names() == QStringList{"Box"});
}

TEST_CASE("a large scene reaches only the newcomer, while the others keep editing") {
    Room room{"ada", "ben"};
    room["ada"].submit(crowd(20'000));
    REQUIRE(room.settle());
    room.network.receivedBytes.clear();

    Instance& cy = room.enter("cy");
    cy.plug().extraDelay = Time(40);
    room.passUntil([&] { return cy.status.transfer && cy.status.transfer->doneBytes > 0; });
    room["ben"].add("Meanwhile");
    room.passUntil([&] { return room["ben"].waitingCount() == 0; });
    CHECK(!cy.sceneOrigin);

    CHECK(room.settle());
    CHECK(cy.model().scene.size() == 20'001);
    CHECK(room.network.receivedBytes[room["ben"].peer()] < room.network.receivedBytes[cy.peer()] / 10);
}

TEST_CASE("others' Edits pass a large one, which can be cancelled while it is being sent") {
    Room room{"ada", "ben"};
    room.network.delay = Time(50);
    Instance& ada = room["ada"];
    ada.submit(crowd(20'000));
    ada.add("Behind it");
    room.passUntil([&] { return ada.status.transfer.has_value(); });
    room["ben"].add("Meanwhile");
    room.passUntil([&] { return room["ben"].waitingCount() == 0; });
    CHECK(room["ben"].names() == QStringList{"Meanwhile"});

    ada.cancelTransfer();
    CHECK(room.settle());
    CHECK(ada.names() == QStringList{"Behind it", "Meanwhile"});
    CHECK(std::ranges::count(ada.outcomes, Outcome::Effect::Refused, &Outcome::effect) == 1);

    ada.crash();
    room["ben"].crash();
    room.enter("ada");
    CHECK(room.settle());
    CHECK(room["ada"].names() == QStringList{"Behind it", "Meanwhile"});
}

TEST_CASE("a file seeds an empty room, and never replaces or joins a scene that the room has") {
    const Model file = Model::startingFrom(sceneOf({box(1, "From the file")}));
    Room room;
    QStringList expected{"From the file"};
    SceneOrigin sceneOrigin = SceneOrigin::Seeded;
    SECTION("alone") {}
    SECTION("with someone who has nothing") {
        room.enter("ada");
    }
    SECTION("with someone who has a scene") {
        room.enter("ada").add("Theirs");
        expected = {"Theirs"};
        sceneOrigin = SceneOrigin::Joined;
    }
    room.settle();
    room.enter({.name = "ben", .seed = file});
    CHECK(room.settle());
    CHECK(room["ben"].names() == expected);
    CHECK(room["ben"].sceneOrigin == sceneOrigin);
}

TEST_CASE("a file given while the relay is out of reach yields to the room's scene") {
    Room room{"ada"};
    room["ada"].add("Theirs");
    Instance& ben = room.enter({"ben", {}, Model::startingFrom(sceneOf({box(1, "From the file")})), false});
    room.pass(Time(100));
    CHECK(ben.names() == QStringList{"From the file"});
    CHECK(ben.status.link == Link::Offline);

    room.network.setLinked(ben.plug(), true);
    CHECK(room.settle());
    CHECK(ben.names() == QStringList{"Theirs"});
}

TEST_CASE("a leaver's last Edit is with the others before it goes") {
    Room room{"ada", "ben"};
    room.network.delay = Time(100);
    room["ben"].add("Last word");
    room.pass({});
    room["ben"].leave();
    CHECK(room.passUntil([&] { return !room["ben"].isAlive(); }) < leavingTimeout);
    CHECK(room["ada"].names() == QStringList{"Last word"});
}

} // namespace diorama::test
