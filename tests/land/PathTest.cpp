#include "core/authoring/DeletingResources.h"
#include "core/authoring/Extent.h"
#include "core/authoring/Grouping.h"
#include "core/authoring/land/PathEditing.h"
#include "core/evaluate/NodeMaterial.h"
#include "core/evaluate/solids/ShapeSurface.h"
#include "tests/land/Valley.h"
#include "tests/support/Solids.h"

namespace diorama::test {
namespace {

QString placesOf(const QList<glm::dmat4>& copies) {
    QStringList places;
    for (const glm::dmat4& copy : copies) {
        const glm::dvec3 place = glm::round(glm::dvec3(copy[3]) * 100.0) / 100.0 + 0.0;
        places.append(QString("%1 %2 %3").arg(place.x).arg(place.y).arg(place.z));
    }
    return places.join(", ");
}

} // namespace

TEST_CASE_METHOD(
    Valley, "copies stand at a path's start and at each spacing, and follow its points and their prefab") {
    ada(Add{pathThrough(plainPath().with(Field::Repeat, plank).with(Field::Spacing, 2.5F),
                        {{0, 0, 0}, {5, 0, 0}, {5, 0, 5}})});
    CHECK(placesOf(copiesIn(ada.shown(), trail)) == "0 0 0, 2.5 0 0, 5 0 0, 5 0 2.5, 5 0 5");
    CHECK(copiesIn(ada.shown(), trail).last()[0].z == Approx(1));

    ada(Place{{{Key{603}, glm::vec3(5, 0, 4.9)}}});
    CHECK(copiesIn(ada.shown(), trail).size() == 4);
    ada(Set{{Key{61}}, Field::Size, glm::vec3(2, 7, 0.1)});
    CHECK(extentOf(ada.shown(), {trail}).size().y == Approx(7));
    CHECK(outline(ada.shown(), trail) == "Point Point Point");
}

TEST_CASE_METHOD(Valley, "a closed path has one copy where its ends meet, and copies can stand beside it") {
    const Node path =
        plainPath().with(Field::Repeat, plank).with(Field::Closed, true).with(Field::Spacing, 6.0F);
    ada(Add{pathThrough(path.with(Field::Sideways, -1.0F), {{0, 0, 0}, {4, 0, 0}, {4, 0, 4}, {0, 0, 4}})});
    CHECK(placesOf(copiesIn(ada.shown(), trail)) == "-1 0 -1, 5 0 -1, 5 0 5, -1 0 5");
}

TEST_CASE_METHOD(Valley, "copies that lie end to end leave no gap, and meet at each corner") {
    const bool isUpright = GENERATE(false, true);
    const bool liesAlongZ = GENERATE(false, true);
    ada(Set{{Key{61}}, Field::Size, liesAlongZ ? glm::vec3(0.1, 1, 2) : glm::vec3(2, 1, 0.2)});
    ada(Add{pathThrough(
        plainPath().with(Field::Repeat, plank).with(Field::EndToEnd, true).with(Field::Upright, isUpright),
        {{0, 0, 0}, {7.5, 0, 0}, {7.5, 3, 4}})});
    const QList<glm::dmat4> copies = copiesIn(ada.shown(), trail);
    REQUIRE(copies.size() == 4 + 3);
    const glm::dvec3 counted(1, isUpright ? 0 : 1, 1);
    const auto endOf = [&](qsizetype copy, double side) {
        return glm::dvec3(copies[copy] * glm::dvec4(liesAlongZ ? 0 : side, 0, liesAlongZ ? side : 0, 1)) *
               counted;
    };
    CHECK(glm::length(endOf(0, -1)) < 1e-4);
    CHECK(glm::distance(endOf(3, 1), glm::dvec3(7.5, 0, 0)) < 1e-4);
    CHECK(glm::distance(endOf(6, 1), glm::dvec3(7.5, 3, 4) * counted) < 1e-4);
    for (qsizetype copy = 1; copy < copies.size(); ++copy) {
        CHECK(glm::distance(endOf(copy - 1, 1), endOf(copy, -1)) < 1e-4);
    }
    CHECK(copies.last()[1].y == Approx(isUpright ? 1 : 0.8));
}

TEST_CASE("a smooth line through points on a circle is nearly that circle") {
    std::vector<glm::dvec3> points;
    for (int index = 0; index < 12; ++index) {
        points.emplace_back(10 * std::cos(index * std::numbers::pi / 6), 0,
                            10 * std::sin(index * std::numbers::pi / 6));
    }
    const Centreline line = centrelineThrough(points, {.isSmooth = true, .isClosed = true});
    CHECK(line.length() == Approx(20 * std::numbers::pi).epsilon(0.002));
    for (glm::dvec3 point : line.points) {
        CHECK(glm::length(point) == Approx(10).margin(0.03));
    }
}

TEST_CASE_METHOD(Valley,
                 "a wall along a path is closed, with mitred corners and the volume of its measures") {
    const bool isClosed = GENERATE(false, true);
    const Node wall = plainPath()
                          .with(Field::Carries, QString("wall"))
                          .with(Field::Width, 0.5F)
                          .with(Field::Closed, isClosed);
    ada(Add{pathThrough(wall, {{0, 0, 0}, {6, 0, 0}, {6, 0, 0}, {6, 0, 4}, {0, 0, 4}})});
    const Soup soup = soupOf(*meshOfShape(*ada.shown().find(trail)));
    CHECK(countOpenEdges(soup) == 0);
    CHECK(volumeOf(soup) == Approx((isClosed ? 20 : 16) * 0.5 * 2));
}

TEST_CASE_METHOD(Valley, "a material that tiles by the metre runs along a road, around its bends") {
    ada(Batch{{Set{{brick}, Field::Texture, AssetName::of("picture")},
               Set{{brick}, Field::Tiling, QString("metre")}}});
    ada(Add{pathThrough(plainPath().with(Field::Carries, QString("road")).with(Field::Material, brick),
                        {{0, 0, 0}, {6, 0, 0}, {6, 0, 9}})});
    const Scene shown = ada.shown();
    const auto mesh = meshOfShape(*shown.find(trail));
    const ResolvedMaterial look = resolveMaterial(shown, *shown.find(trail), mesh->parts.front().material);
    REQUIRE_FALSE(look.isTiledByMetre);
    Bounds repeats;
    for (const Vertex& vertex : mesh->vertices) {
        if (vertex.normal.y > 0.9) {
            repeats.include(glm::dvec3(look.uvTransform * glm::vec3(vertex.uv, 1)));
        }
    }
    CHECK(repeats.size().x == Approx(3));
    CHECK(repeats.size().y == Approx(15));
}

TEST_CASE_METHOD(Valley, "a path levels the ground under it after all strokes, and things ride on that") {
    ada(Batch{{adding(strokeOn(1, "raise", Points(4, {0, 0}), 30)),
               adding(box(7, "Cart").with(Field::OnGround, true))}});
    ada(Add{pathThrough(plainPath().with(Field::LevelsGround, true).with(Field::Width, 4.0F),
                        {{-40, 1, 0}, {40, 3, 0}})});
    ada(adding(strokeOn(2, "raise", {{0, 0}}, 30)));
    CHECK(heightAt(0, 0) == Approx(2));
    CHECK(heightAt(20, 2) == Approx(2.5));
    CHECK(heightAt(0, 15) == Approx(5 * 1.5 * 0.5625));
    CHECK(ada.placeOf("Cart").y == 2);
    ada(Delete{{trail}});
    CHECK(ada.placeOf("Cart").y == 7.5);
}

TEST_CASE_METHOD(Valley, "a path that follows the ground has its points, its copies and its road on it") {
    const Node path = plainPath()
                          .with(Field::FollowsGround, true)
                          .with(Field::Repeat, plank)
                          .with(Field::Carries, QString("road"));
    ada(Add{pathThrough(path, {{-30, 9, 3}, {0, 9, 3}, {30, 9, -20}})});
    ada(adding(strokeOn(1, "raise", Points(3, {-10, 0}), 30)));
    const Scene shown = ada.shown();
    for (const glm::dmat4& copy : copiesIn(shown, trail) + QList{worldMatrix(shown, Key{602})}) {
        CHECK(copy[3].y == Approx(heightIn(shown, copy[3].x, copy[3].z)).margin(0.01));
    }
    for (const Vertex& vertex : meshOfShape(*shown.find(trail))->vertices) {
        CHECK((vertex.normal.y < 0.8 ||
               vertex.position.y ==
                   Approx(heightIn(shown, vertex.position.x, vertex.position.z) + 0.08).margin(1e-3)));
    }
    ada(Set{{trail}, Field::FollowsGround, false});
    CHECK(worldMatrix(ada.shown(), Key{602}) == worldMatrix(shown, Key{602}));
}

TEST_CASE_METHOD(Valley, "two people who add and move points of one path both keep theirs") {
    ada(Add{pathThrough(plainPath(), {{0, 0, 0}, {8, 0, 0}, {8, 0, 6}})});
    part();
    ada(insertingPoint(ada.shown(), Key{601}, Key{7}));
    ben(insertingPoint(ben.shown(), Key{603}, Key{8}));
    ben(Place{{{Key{601}, glm::vec3(-1, 0, 0)}}});
    REQUIRE(merge(GENERATE(false, true)).isEmpty());
    CHECK(landGeometryOf(*ada.shown().find(trail))->line.points ==
          std::vector<glm::dvec3>{{-1, 0, 0}, {4, 0, 0}, {8, 0, 0}, {8, 0, 6}, {8, 0, 12}});
}

TEST_CASE_METHOD(Valley, "a point cannot be taken out of its path by grouping it or making a prefab of it") {
    ada(Add{pathThrough(plainPath(), {{0, 0, 0}, {8, 0, 0}})});
    CHECK(refusalOf(grouping(ada.shown(), {Key{601}}, {Key{7}}, {}).edit).contains("stays directly under"));
    CHECK(refusalOf(makingPrefab(ada.draft(), {Key{601}}, {}, {}, ada.keys).value().edit)
              .contains("stays directly under"));
    CHECK(refusalOf(makingPrefab(ada.draft(), {trail}, {}, {}, ada.keys).value().edit).isEmpty());
}

TEST_CASE_METHOD(Valley, "a path repeats an object through a prefab of it, and outlives that prefab") {
    ada(Batch{{Add{pathThrough(plainPath(), {{0, 0, 0}, {4, 0, 0}})},
               adding(box(7, "Post", noKey, {{30, 8, 30}}))}});
    ada(repeatingAlong(ada.draft(), {trail}, Key{7}, {}, ada.keys));
    const Bounds posts = extentOf(ada.shown(), {trail});
    CHECK(posts.min == glm::dvec3(-0.5, 0, -0.5));
    CHECK(posts.max == glm::dvec3(4.5, 1, 0.5));

    ada(deletingResources(ada.model.scene, {ada.at("Trail").get<Key>(Field::Repeat)},
                          FateOfInstances::Deleted));
    CHECK(outline(ada.shown(), trail) == "Point Point");
    CHECK(ada.problems().isEmpty());
}

TEST_CASE_METHOD(Valley, "a path in a prefab works in each instance, and never repeats itself") {
    QList<NodeRef> nodes = pathThrough(plainPath().with(Field::Parent, plank).with(Field::Repeat, plank),
                                       {{0, 0, 0}, {4, 0, 0}});
    ada(Add{nodes << share(instanceAt(west, "West", plank, -20))});
    const QList<glm::dmat4> copies = copiesIn(ada.shown(), ada.at("West/Trail").key);
    CHECK(placesOf(copies) == "-20 0 0, -18 0 0, -16 0 0");
    CHECK(extentOf(ada.shown(), {west}).size().x == Approx(6));
}

TEST_CASE_METHOD(Valley,
                 "too many copies or points are refused quickly, and a path of no length is harmless") {
    const Node dense = plainPath().with(Field::Repeat, plank).with(Field::Spacing, 0.01F);
    CHECK(refusalOf(Add{pathThrough(dense, {{0, 0, 0}, {1e9, 0, 0}})}).contains("copies along a path"));
    CHECK(refusalOf(Add{pathThrough(plainPath(), QList<glm::vec3>(maxPathPoints + 1))}).contains("points"));
    ada(Add{pathThrough(
        dense.with(Field::Carries, QString("road")).with(Field::Smooth, true).with(Field::Closed, true),
        {{1, 2, 3}, {1, 2, 3}})});
    CHECK(copiesIn(ada.shown(), trail).isEmpty());
}

} // namespace diorama::test
