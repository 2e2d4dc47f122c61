#include "core/authoring/Array.h"
#include "core/authoring/Clone.h"
#include "core/authoring/DeletingResources.h"
#include "core/authoring/Extent.h"
#include "core/authoring/Moving.h"
#include "core/authoring/Reparenting.h"
#include "core/evaluate/solids/ShapeSurface.h"
#include "core/store/SceneFile.h"
#include "tests/land/Valley.h"
#include "tests/support/Solids.h"

namespace diorama::test {

TEST_CASE_METHOD(Valley, "a dab raises its middle by a twentieth of its radius, and nothing beyond that") {
    CHECK(ada(adding(strokeOn(1, "raise", {{-16, 0}}, 20))) == "Shape the ground");
    CHECK(heightAt(-16, 0) == Approx(1));
    CHECK(heightAt(-6, 0) == Approx(0.5625));
    CHECK(heightAt(-16, 20) == 0);
}

TEST_CASE_METHOD(Valley, "two people who shape one hill, at once or apart, both keep their strokes") {
    const Add adas = adding(strokeOn(1, "raise", {{0, 0}}, 20));
    const Add bens = adding(strokeOn(2, "raise", {{0, 0}}, 40).with(Field::Order, 1.0));
    const bool isAdaFirst = GENERATE(false, true);
    if (GENERATE(false, true)) {
        ada(adas);
        ben(bens);
        REQUIRE(merge(isAdaFirst).isEmpty());
    } else {
        REQUIRE(cross(adas, bens, isAdaFirst).isEmpty());
    }
    CHECK(heightAt(0, 0) == Approx(3));
}

TEST_CASE_METHOD(Valley, "a stroke that is taken out from under later ones leaves no trace in them") {
    ada(adding(strokeOn(1, "raise", {{0, 0}}, 20)));
    const StepId hill = ada.model.history.current();
    ada(adding(strokeOn(2, "smooth", {{0, 0}, {9, 0}}, 20)));
    ada(adding(strokeOn(3, "lower", {{0, 0}}, 10)));
    ada(Revert{hill});
    CHECK(heightAt(0, 0) == Approx(-0.5));
    CHECK(heightAt(12, 0) == Approx(0).margin(1e-6));
}

TEST_CASE_METHOD(Valley, "a new stroke replaces only the chunks around it") {
    Evaluator following = ada.draft();
    const Scene before = following.shown();
    ada(adding(strokeOn(1, "raise", {{-60, -60}})));
    following.follow(ada.model.scene);
    // The stroke, the terrain, and of its nine chunks the one in the corner with its three neighbours.
    CHECK(difference(before, following.shown()).size() == 6);
}

TEST_CASE_METHOD(Valley, "a terrain's chunks cover it once, and meet with no cracks") {
    ada(Batch{{Set{{meadow}, Field::Relief, 20.0F}, Set{{meadow}, Field::Extent, glm::vec2(160, 70)}}});
    const Scene shown = ada.shown();
    Soup soup;
    for (Key chunk : shown.drawnChildren(meadow)) {
        std::ranges::copy(soupOf(*meshOfShape(*shown.find(chunk))), std::back_inserter(soup));
    }
    CHECK(soup.size() == 2 * 160 * 70);
    CHECK(countOpenEdges(soup) == 2 * (160 + 70));
    const Bounds extent = extentOf(shown, {meadow});
    CHECK(extent.size().x == Approx(160));
    CHECK(extent.size().z == Approx(70));
    CHECK((extent.min.y >= 0 && extent.max.y <= 20 && extent.size().y > 8));
    CHECK(shown.children(meadow).isEmpty());
}

TEST_CASE("the hills of a seed never change, as scenes store only the seed") {
    const TerrainBase base{TerrainGrid::of({256, 256}, 257), 100, 80, 1};
    CHECK(base.heightAt({10, 200}) == Approx(24.010).margin(1e-3));
    CHECK(base.heightAt({128, 128}) == Approx(21.877).margin(1e-3));
    CHECK(TerrainBase{base.grid, 100, 80, 2}.heightAt({128, 128}) != base.heightAt({128, 128}));
}

TEST_CASE_METHOD(
    Valley, "a height picture is stretched over the terrain with its top to the north, once it is there") {
    ada(Batch{{Set{{meadow}, Field::HeightPicture, AssetName::of("heights")},
               Set{{meadow}, Field::Relief, 65.535F}}});
    Evaluator evaluator = ada.draft();
    CHECK(heightIn(evaluator.shown(), 0, 0) == 0);
    CHECK(landProblemOf(*evaluator.shown().find(meadow)).contains("missing"));

    evaluator.readHeightsFrom([](const AssetName&) {
        return std::make_shared<const HeightPicture>(HeightPicture{{2, 2}, {1, 1001, 4000, 65535}});
    });
    CHECK(heightIn(evaluator.shown(), -80, -80) == Approx(0.001));
    CHECK(heightIn(evaluator.shown(), 0, -80) == Approx(0.501));
    CHECK(heightIn(evaluator.shown(), 80, 80) == Approx(65.535));
    CHECK(landProblemOf(*evaluator.shown().find(meadow)).isEmpty());
}

TEST_CASE_METHOD(Valley, "materials follow slope and height, and paint lies over them") {
    ada(Batch{{adding(strokeOn(1, "flatten", Points(40, {0, 0}), 20).with(Field::Level, 40.0F)),
               Set{{meadow}, Field::SlopeMaterial, brick}, Set{{meadow}, Field::HighMaterial, brick}}});
    const auto shareAt = [&](int x, GroundLayer layer) {
        return groundIn(ada.shown()).weights({80 + x, 80})[size_t(layer)];
    };
    CHECK(shareAt(0, GroundLayer::High) == 1);
    CHECK(shareAt(18, GroundLayer::Slope) == 1);
    CHECK(shareAt(40, GroundLayer::Own) == 1);

    CHECK(ada(adding(strokeOn(2, "paint", {{0, 0}}).with(Field::Material, brick))) == "Paint the ground");
    CHECK(shareAt(0, GroundLayer::FirstPaint) == 1);
    ada(deletingResources(ada.model.scene, {brick}, FateOfInstances::Deleted));
    CHECK(shareAt(0, GroundLayer::Own) == 1);
    CHECK(ada.problems().isEmpty());
}

TEST_CASE_METHOD(Valley, "deleting a painted material brings back the paint that was under it") {
    ada(Batch{{adding({Key{8}, Kind::Material, "Sand"}),
               adding(strokeOn(3, "paint", {{0, 0}}).with(Field::Material, Key{8})),
               adding(strokeOn(4, "paint", {{0, 0}}).with(Field::Material, brick))}});
    ada(deletingResources(ada.model.scene, {brick}, FateOfInstances::Deleted));
    CHECK(groundIn(ada.shown()).weights({80, 80})[size_t(GroundLayer::FirstPaint)] == 1);
}

TEST_CASE_METHOD(Valley,
                 "a stroke on a terrain that was deleted apart is a conflict, which can bring both back") {
    ada(Delete{{meadow}});
    ben(adding(strokeOn(3, "raise", {{0, 0}}, 20)));
    const Outcome merged = ada.apply(ben.prepare(offerMerge(ben.model, ada.model).value()));
    REQUIRE(merged.conflicts.size() == 1);
    CHECK(outline(ada.shown()).isEmpty());
    CHECK(ada.shown().children(noKey).isEmpty());
    ada(Resolve::usingMine(merged.conflicts));
    CHECK(heightAt(0, 0) == Approx(1));
}

TEST_CASE_METHOD(Valley,
                 "what stays on the ground can be stacked by an array, and can take its terrain as a child") {
    ada(Batch{
        {adding(strokeOn(3, "raise", {{0, 0}}, 40)), adding(box(7, "Hut").with(Field::OnGround, true))}});
    ada(arraying(ada.shown(), {Key{7}}, {{2, 2, 1}, {60, 1, 0}}, ada.keys));
    CHECK(ada.placeOf("Hut 3") == glm::dvec3(0, 3, 0));
    CHECK(ada.placeOf("Hut 4") == glm::dvec3(60, 1, 0));
    ada(reparenting(ada.shown(), {meadow}, Key{7}).edit);
    CHECK(ada.placeOf("Hut") == glm::dvec3(0, 2, 0));
    CHECK(ada.placeOf("Hut/Meadow") == glm::dvec3(0));
    CHECK(refusalOf(adding(box(8, "Lost", Key{3}))).contains("under a stroke"));
}

TEST_CASE_METHOD(Valley, "a copy of a terrain has its strokes, and nothing that was generated") {
    ada(adding(strokeOn(1, "raise", {{0, 0}}, 20)));
    const Duplicate copies = duplicating(ada.shown(), {meadow}, ada.keys);
    REQUIRE(copies.copies.size() == 2);
    ada(copies);
    CHECK(groundIn(ada.shown(), copies.copies.first()->key).heightAt({0, 0}).value() == Approx(1));
}

TEST_CASE_METHOD(Valley, "a stroke is a few lines that are only added to the file") {
    ada(adding(strokeOn(1, "raise", Points(500, {1.5, -2}))));
    const QByteArray text = sceneToJson(ada.model.scene);
    CHECK(text.count('\n') - sceneToJson(start).count('\n') < 16);
    CHECK(sceneFromJson(text, "land.diorama").value().digest() == ada.model.scene.digest());
}

TEST_CASE_METHOD(Valley, "what stays on the ground keeps its height above it, unless it is lifted") {
    ada(adding(strokeOn(1, "raise", {{0, 0}}, 40)));
    ada(adding(box(7, "Hut", noKey, {{0, 2.5, 0}})));
    ada(Set{{Key{7}}, Field::OnGround, true});
    CHECK(ada.placeOf("Hut") == glm::dvec3(0, 2.5, 0));

    ada(adding(strokeOn(2, "raise", {{0, 0}}, 20)));
    CHECK(ada.placeOf("Hut") == glm::dvec3(0, 3.5, 0));
    CHECK(ada(placing(ada.shown(), {Key{7}}, {.offset = {60, 0, 0}})) == "Move Hut");
    CHECK(ada.placeOf("Hut") == glm::dvec3(60, 0.5, 0));
    CHECK(ada(placing(ada.shown(), {Key{7}}, {.offset = {0, 1, 0}})) == "Move Hut");
    CHECK(ada.placeOf("Hut") == glm::dvec3(60, 1.5, 0));
    ada(placing(ada.shown(), {Key{7}}, {.offset = {-60, 0, 0}}));
    ada(Set{{Key{7}}, Field::OnGround, false});
    ada(Delete{{meadow}});
    CHECK(ada.placeOf("Hut") == glm::dvec3(0, 4.5, 0));
}

TEST_CASE_METHOD(Valley, "an Edit that would pass a limit on terrains is refused, and names it") {
    Batch paints;
    for (quint64 index = 1; index <= 9; ++index) {
        CHECK(refusalOf(paints).isEmpty());
        paints.edits +=
            {adding({Key{100 + index}, Kind::Material}),
             adding(strokeOn(200 + index, "paint", {{0, 0}}).with(Field::Material, Key{100 + index}))};
    }
    CHECK(refusalOf(paints).contains("at most 8 materials"));
    CHECK(refusalOf(adding(strokeOn(1, "raise", {{-1e6, 0}, {1e6, 0}}, 0.01F))).contains("billion samples"));
    CHECK(refusalOf(adding(strokeOn(1, "raise", {{0, 0}}).with(Field::Parent, noKey)))
              .contains("needs a terrain"));
    CHECK_FALSE(check(Field::Points, Points(maxStrokePoints + 1)));

    Add many;
    for (quint64 key = 1000; key < 1000 + maxTerrains; ++key) {
        many.nodes.append(share(Node{Key{key}, Kind::Terrain}.with(Field::Samples, 2)));
    }
    CHECK(refusalOf(many).contains("at most 256 terrains"));
}

TEST_CASE_METHOD(Valley, "two Edits that pass the limit on paints between them lose nothing, and say so") {
    const auto painting = [](quint64 first, quint64 last) {
        Batch paints;
        for (quint64 index = first; index <= last; ++index) {
            paints.edits +=
                {adding({Key{100 + index}, Kind::Material}),
                 adding(strokeOn(200 + index, "paint", {{0, 0}}).with(Field::Material, Key{100 + index}))};
        }
        return paints;
    };
    REQUIRE(cross(painting(1, 5), painting(6, 9), true).isEmpty());
    CHECK(landProblemOf(*ada.shown().find(meadow)).contains("at most 8 materials"));
    ada(Delete{{Key{201}}});
    CHECK(groundIn(ada.shown()).materials.back() == Key{109});
    CHECK(landProblemOf(*ada.shown().find(meadow)).isEmpty());
}

} // namespace diorama::test
