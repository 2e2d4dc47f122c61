// One person resizes a wall while another works on it or on its openings.
#include "core/authoring/Clone.h"
#include "core/authoring/Excerpt.h"
#include "core/authoring/Moving.h"
#include "core/authoring/blockout/Sides.h"
#include "core/evaluate/solids/ShapeSurface.h"
#include "tests/prefabs/Street.h"
#include "tests/support/Solids.h"

namespace diorama::test {
namespace {

constexpr Key wall{40};
constexpr Key door{41};

/// A wall from -3 to 3 and from 0 to 3, with a door from -2 to -1 and from 0 to 2.
struct Masons : Street {
    Masons() {
        ada(Add{{share(box(40, "Wall", noKey, {{0, 1.5, 0}}).with(Field::Size, glm::vec3(6, 3, 0.2))),
                 opening(41, "Door", -1.5)}});
        part();
    }

    static NodeRef opening(quint64 key, const QString& name, float x) {
        return share(box(key, name, wall, {{x, -0.5, 0}})
                         .with(Field::Size, glm::vec3(1, 2, 0.4))
                         .with(Field::Cut, true));
    }

    static Edit pushing(const Builder& builder, Key key, int axis, int sign, double distance) {
        return movingSides(builder.shown(), {{key, axis, sign}}, distance);
    }

    /// In each of the four ways.
    void both(const Edit& adas, const Edit& bens) {
        const bool isAdaFirst = GENERATE(false, true);
        if (GENERATE(false, true)) {
            ada(adas);
            ben(bens);
            REQUIRE(merge(isAdaFirst) == QStringList());
        } else {
            REQUIRE(cross(adas, bens, isAdaFirst) == QString());
        }
    }

    /// `left right bottom top`, in the world.
    QString sidesOf(Key key) const {
        const Scene shown = ada.shown();
        const Bounds box = sizeBoxOf(*shown.find(key)).transformed(worldMatrix(shown, key));
        const auto rounded = [](double metres) { return std::round(metres * 1e3) / 1e3 + 0.0; };
        return QString("%1 %2 %3 %4")
            .arg(rounded(box.min.x))
            .arg(rounded(box.max.x))
            .arg(rounded(box.min.y))
            .arg(rounded(box.max.y));
    }

    double volume() const { return volumeOf(soupOf(*meshOfShape(*ada.shown().find(wall)))); }
};

} // namespace

TEST_CASE_METHOD(Masons, "a door that is cut while the wall is raised stands on the floor") {
    both(pushing(ada, wall, 1, 1, 1), Add{{opening(42, "Back door", 2)}});
    CHECK(sidesOf(wall) == "-3 3 0 4");
    CHECK(sidesOf(Key{42}) == "1.5 2.5 0 2");
    CHECK(volume() == Approx((6 * 4 - 2 * 2) * 0.2));
}

TEST_CASE_METHOD(Masons, "raising a wall keeps a move of it, a move of its door and a higher lintel") {
    both(resizing(ada.shown(), {{wall, {6, 4, 0.2}}}),
         Batch{{placing(ben.shown(), {wall}, {.offset = {10, 0, 0}}), Place{{{door, glm::vec3(0, -0.5, 0)}}},
                pushing(ben, door, 1, 1, 0.5)}});
    CHECK(sidesOf(wall) == "7 13 0 4");
    CHECK(sidesOf(door) == "9.5 10.5 0 2.5");
}

TEST_CASE_METHOD(
    Masons,
    "taking back a resize leaves others' doors and later resizes, and a cut can be taken back after one") {
    ada(Add{{opening(42, "Window", 2)}});
    const StepId cutting = ada.model.history.current();
    CHECK(ada(pushing(ada, wall, 1, 1, 1)) == "Resize Wall");
    const StepId raising = ada.model.history.current();
    ada(Add{{opening(43, "Back door", 0)}});
    ada(pushing(ada, wall, 0, 1, 2));

    ada(Revert{cutting});
    CHECK_FALSE(ada.model.scene.contains(Key{42}));
    ada(Revert{raising});
    CHECK(sidesOf(wall) == "-3 5 0 3");
    CHECK(sidesOf(Key{43}) == "-0.5 0.5 0 2");
}

TEST_CASE_METHOD(Masons, "two resizes of one wall are joined by axis, or else are told of") {
    const bool isAdaFirst = GENERATE(false, true);
    SECTION("at one moment, the later is refused") {
        CHECK(cross(pushing(ada, wall, 0, 1, 2), pushing(ben, wall, 1, 1, 1), isAdaFirst)
                  .contains("try again"));
    }
    SECTION("apart, along two axes") {
        ada(pushing(ada, wall, 0, 1, 2));
        ben(resizing(ben.shown(), {{wall, {6, 4, 0.2}}}));
        CHECK(merge(isAdaFirst).isEmpty());
        CHECK(sidesOf(wall) == "-3 5 0 4");
    }
    SECTION("apart, along one") {
        ada(pushing(ada, wall, 0, 1, 2));
        ben(resizing(ben.shown(), {{wall, {10, 3, 0.2}}}));
        CHECK_FALSE(merge(isAdaFirst).isEmpty());
        CHECK(sidesOf(wall) == (isAdaFirst ? "-3 5 0 3" : "-5 5 0 3"));
    }
}

TEST_CASE_METHOD(Masons, "a door still goes through a wall that is made thicker") {
    ada(GENERATE(false, true) ? resizing(ada.shown(), {{wall, {6, 3, 0.8}}})
                              : pushing(ada, wall, 2, -1, 0.6));
    CHECK(volume() == Approx((6 * 3 - 2) * 0.8));
}

TEST_CASE_METHOD(Masons, "a wall that has grown on one side turns about its middle") {
    ada(pushing(ada, wall, 0, 1, 4));
    const Pivot pivot = GENERATE(Pivot::Centre, Pivot::OwnOrigins);
    ada(placing(ada.shown(), {wall},
                about(pivot, ada.shown(), {wall}, {.turnAxis = {0, 1, 0}, .degrees = 180})));
    CHECK(sidesOf(wall) == "-3 7 0 3");
    CHECK(sidesOf(door) == "5 6 0 2");
}

TEST_CASE_METHOD(Masons, "what replaces a resized wall stands where that was drawn") {
    ada(pushing(ada, wall, 0, 1, 4));
    ada(replacingWithPrefab(ada.draft(), {wall}, lamp, ada.keys));
    CHECK(worldMatrix(ada.shown(), ada.shown().children(noKey).last())[3].x == 2);
}

TEST_CASE_METHOD(Masons, "a pasted door cuts the wall that it lands in") {
    const Scene copied = flatExcerptOf(ada.shown(), {door}).scene;
    ada(pasting(ada.shown(), adopting(ada.model.scene, copied), {3, 0, 0}, ada.keys));
    CHECK(volume() == Approx((6 * 3 - 2 * 2) * 0.2));
}

} // namespace diorama::test
