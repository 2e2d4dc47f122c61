#include "tests/tools/Hand.h"
#include "ui/tools/walk/WalkGesture.h"

using namespace diorama;
using namespace diorama::test;

namespace {

Node slab(quint64 key, const QString& name, glm::vec3 position, glm::vec3 size, Key parent = noKey) {
    return box(key, name, parent, {.position = position, .scale = size});
}

/// A floor whose top is at 1, and a wall on it whose face is at z = -4.
Scene terrace() {
    return sceneOf({slab(1, "Floor", {0, 0.5, 0}, {20, 1, 20}), slab(2, "Wall", {0, 2.5, -4.5}, {20, 3, 1})});
}

/// Looks along -Z, and has the walk's clock in hand.
struct Stroll : Hand {
    explicit Stroll(const Scene& scene = terrace()) : Hand(scene) {
        camera().setViewpoint({.target = {0, 1, 0}, .orientation = facing(0, -40)});
    }

    void dropInAt(glm::dvec3 point) {
        moveTo(pixelOf(point));
        tools.begin([this](QPointF pixel) {
            auto gesture = std::make_unique<WalkGesture>(workspace, pixel);
            walk = gesture.get();
            return gesture;
        });
    }

    void wait(double seconds) const {
        for (long frame = 0; frame < std::lround(seconds * 50); ++frame) {
            walk->advance(0.02);
        }
    }

    void hold(int key, double seconds) {
        keyDown(key);
        wait(seconds);
        keyUp(key);
    }

    /// To the centimetre.
    QString feet() {
        const glm::dvec3 eye = camera().viewpoint().eye();
        const double height = workspace.view().settings().walker.height;
        return spelled(glm::round((eye - glm::dvec3(0, height * eyeShare, 0)) * 100.0) / 100.0);
    }

    WalkGesture* walk = nullptr;
};

} // namespace

TEST_CASE("K drops one in at the pointer, and Escape goes back with nothing changed") {
    Stroll ada;
    ada.select({"Wall"});
    const Viewpoint before = ada.camera().viewpoint();
    const qsizetype steps = ada.steps();
    ada.moveTo(ada.pixelOf({2, 1, 1}));
    ada.tap(Qt::Key_K);
    CHECK(ada.feet() == "2 1 1");
    CHECK(spelled(ada.camera().viewpoint().forward()) == "0 0 -1");
    CHECK(ada.action("view.walk").isChecked());

    ada.tap(Qt::Key_Delete);
    ada.click(ada.cursor);
    ada.tap(Qt::Key_Escape);
    CHECK(ada.camera().viewpoint() == before);
    CHECK(ada.steps() == steps);
    CHECK(ada.selected() == "Wall");
    CHECK_FALSE(ada.action("view.walk").isChecked());
}

TEST_CASE("one who points at a wall stands before it, and Enter leaves the camera there") {
    Stroll ada;
    ada.dropInAt({1, 2.5, -4});
    CHECK(ada.feet() == "1 1 -2.2");
    ada.tap(Qt::Key_Return);
    CHECK(ada.feet() == "1 1 -2.2");
    CHECK(ada.camera().viewpoint().fieldOfView == 45);
    CHECK_FALSE(ada.tools.isNavigating());
}

TEST_CASE("the keys walk where the mouse has turned, in the body that is set") {
    Stroll ada;
    ada.workspace.view().setSettings({.walker = {.height = 1, .radius = 0.5, .speed = 2}});
    ada.dropInAt({0, 1, 0});
    ada.hold(Qt::Key_W, 3);
    CHECK(ada.feet() == "0 1 -3.5");
    ada.tools.look({90 / 0.16, -200});
    ada.hold(Qt::Key_W, 1);
    CHECK(ada.feet() == "2 1 -3.5");
    ada.keyDown(Qt::Key_Shift);
    ada.hold(Qt::Key_D, 1);
    CHECK(ada.feet() == "2 1 0.5");
    ada.tap(Qt::Key_Space);
    ada.wait(0.32);
    CHECK(ada.feet() == "2 1.5 0.5");
}

TEST_CASE("a pointer that is not locked turns the view, and goes on turning it at the edge") {
    Stroll ada;
    ada.dropInAt({0, 1, 0});
    ada.moveTo(ada.cursor - QPointF(100, 0));
    ada.wait(1);
    CHECK(ada.camera().viewpoint().heading() == Approx(16));
    ada.moveTo({0, 300});
    const double atEdge = ada.camera().viewpoint().heading();
    ada.wait(0.5);
    CHECK(ada.camera().viewpoint().heading() == Approx(atEdge + 60));
    ada.send(QEvent(QEvent::Leave));
    ada.wait(1);
    ada.moveTo({500, 300});
    CHECK(ada.camera().viewpoint().heading() == Approx(atEdge + 60));
}

TEST_CASE("a pointer that is not locked gives the pitch by its height, once it has been near the middle") {
    Stroll ada;
    const auto pitch = [&] { return glm::degrees(std::asin(ada.camera().viewpoint().forward().y)); };
    ada.dropInAt({0, 1, 3});
    ada.moveTo({480, 590});
    ada.wait(1);
    CHECK(pitch() == Approx(0).margin(1e-6));
    ada.moveTo({480, 300});
    ada.moveTo({480, 150});
    ada.wait(2);
    CHECK(pitch() == Approx(35));
}

TEST_CASE("losing the focus lets go of the keys, and the walk goes on when it is back") {
    Stroll ada;
    ada.dropInAt({0, 1, 0});
    ada.keyDown(Qt::Key_S);
    ada.wait(1);
    ada.send(QFocusEvent(QEvent::FocusOut));
    ada.moveTo({5, 5});
    ada.wait(1);
    CHECK(ada.feet() == "0 1 3");
    CHECK(ada.shows("Walking: click here to go on"));
    ada.moveTo({480, 300});
    ada.send(QFocusEvent(QEvent::FocusIn));
    ada.wait(1);
    ada.hold(Qt::Key_W, 1);
    CHECK(ada.feet() == "0 1 0");
}

TEST_CASE("a walker meets other people's changes at once") {
    Stroll ada;
    ada.dropInAt({0, 1, 0});
    SECTION("a floor that is deleted") {
        ada.room.editAsOther(Delete{{Key{1}}});
        ada.wait(1);
        CHECK(ada.feet() == "0 0 0");
    }
    SECTION("a wall that is moved into them") {
        ada.room.editAsOther(Place{{{.key = Key{2}, .position = glm::vec3(0, 2.5, GENERATE(-0.7, -0.1))}}});
        ada.wait(0.1);
        ada.hold(Qt::Key_W, 1);
        CHECK(ada.camera().viewpoint().eye().z == Approx(ada.matrix("Wall")[3].z + 0.75).margin(0.003));
    }
    SECTION("a wall that is hidden, and one that is added in a mirrored group") {
        ada.room.editAsOther(Set{{Key{2}}, Field::Visible, false});
        ada.room.editAsOther(Add{{share(ofKind(Kind::Group, slab(8, "Group", {0, 0, 0}, {1, 1, -2}))),
                                  share(slab(9, "Fence", {0, 2, 4}, {9, 2, 0.5}, Key{8}))}});
        ada.hold(Qt::Key_W, 4);
        CHECK(ada.feet() == "0 1 -7.25");
    }
}

TEST_CASE("one drops into the storey that is cut open, and walks with the whole house drawn") {
    Scene house = terrace();
    house.put(share(slab(3, "Roof", {0, 4.1, 0}, {20, 0.2, 20})));
    Stroll ada(house);
    ada.workspace.view().setCutHeight(3);
    ada.dropInAt({0, 1, 0});
    CHECK(ada.feet() == "0 1 0");
    CHECK_FALSE(ada.workspace.view().cutAway());
    ada.tap(Qt::Key_Escape);
    CHECK(ada.workspace.view().cutAway());
}

TEST_CASE("one walks up a wedge, through a door that is cut, and up stairs to the upper floor") {
    const auto shape = [](quint64 key, Kind kind, glm::vec3 position, glm::vec3 size, Key parent = noKey) {
        return ofKind(kind, boxAt(key, "Shape", position, parent)).with(Field::Size, size);
    };
    const Key door{4};
    Stroll ada(sceneOf({shape(1, Kind::Wedge, {0, 0.5, 1.5}, {2, 1, 3}),
                        shape(2, Kind::Box, {0, 0.5, -5}, {8, 1, 10}),
                        shape(3, Kind::Box, {0, 2.5, -1}, {8, 3, 0.2}),
                        shape(4, Kind::Box, {0, -0.5, 0}, {0.9, 2, 1}, Key{3}).with(Field::Cut, true),
                        shape(5, Kind::Stairs, {0, 2.5, -4}, {1, 3, 4}).with(Field::Steps, 16),
                        shape(6, Kind::Box, {0, 3.9, -8}, {8, 0.2, 4})}));
    ada.dropInAt({0, 0, 4});
    SECTION("as it is built") {
        ada.hold(Qt::Key_W, 4);
        ada.wait(1);
        CHECK(ada.feet() == "0 4 -8");
    }
    SECTION("but not once someone has moved the door away") {
        ada.room.editAsOther(Place{{{.key = door, .position = glm::vec3(2, -0.5, 0)}}});
        ada.hold(Qt::Key_W, 4);
        CHECK(ada.feet() == "0 1 -0.65");
    }
    SECTION("or has left the stairs too few steps") {
        ada.room.editAsOther(Set{{Key{5}}, Field::Steps, 6});
        ada.hold(Qt::Key_W, 4);
        CHECK(ada.feet() == "0 1 -1.75");
    }
}

TEST_CASE("a walk starts at the selected marker, and faces its way") {
    Scene scene = terrace();
    scene.put(share(box(3, "Spawn", noKey, {{5, 2, 3}, glm::quat(facing(90, 0))}).as(Kind::Marker)));
    Stroll ada(scene);
    ada.select({"Spawn"});
    ada.dropInAt({0, 1, 0});
    CHECK(ada.feet() == "5 1 3");
    ada.hold(Qt::Key_W, 1);
    CHECK(ada.feet() == "2 1 3");
}

TEST_CASE("one who walks on the collision passes what has none, and falls where the game's player would") {
    const auto with = [](const Node& node, const char* collision) {
        return node.with(Field::Collision, QString(collision));
    };
    const Node floor = slab(1, "Floor", {0, -0.5, 0}, {20, 1, 20});
    const Node wall = slab(2, "Wall", {0, 1.5, -4.5}, {20, 3, 1});
    QStringList told;
    const auto start = [&](Stroll& ada) {
        Settings settings = ada.workspace.view().settings();
        settings.walksOnColliders = true;
        ada.workspace.view().setSettings(settings);
        QObject::connect(&ada.workspace.notices(), &Notices::posted,
                         [&](const QuietNotice& notice) { told.append(notice.text); });
        ada.dropInAt({0, 0, 0});
    };

    SECTION("a wall that does not collide, and no grid beyond the floor") {
        Stroll ada(sceneOf({with(floor, "box"), wall}));
        start(ada);
        CHECK(ada.walk->hint().startsWith("Stopped by the collision"));
        ada.hold(Qt::Key_W, 3);
        CHECK(ada.feet() == "0 0 -9");
        CHECK(told.isEmpty());
        ada.hold(Qt::Key_W, 1);
        ada.wait(3);
        CHECK(ada.feet() == "0 0 0");
        CHECK(told.size() == 1);
    }
    SECTION("the box around a ball, and the grid where the start has no floor") {
        Stroll ada(sceneOf({floor, with(slab(2, "Ball", {1.8, 2, -6}, {4, 4, 4}).as(Kind::Sphere), "box")}));
        start(ada);
        ada.hold(Qt::Key_W, 3);
        CHECK(ada.feet() == "0 0 -3.75");
        REQUIRE(told.size() == 1);
        CHECK(told.first().startsWith("No floor under your start collides"));
    }
    SECTION("nothing collides") {
        Stroll ada(sceneOf({floor, wall}));
        start(ada);
        ada.hold(Qt::Key_W, 3);
        CHECK(ada.feet() == "0 0 -3.75");
        CHECK(ada.walk->hint().startsWith("Stopped by what is seen"));
        REQUIRE(told.size() == 1);
        CHECK(told.first().startsWith("Nothing collides yet"));
    }
}
