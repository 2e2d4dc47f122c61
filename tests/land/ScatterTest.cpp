#include "core/authoring/land/Scatter.h"
#include "tests/land/Valley.h"

#include <numbers>

namespace diorama::test {
namespace {

struct Forester : Valley {
    ScatterRules rules{.density = 5, .leastSpacing = 0};

    Edit strewing(Builder& builder, const QList<Key>& mix, glm::dvec3 from, double radius, quint64 seed = 1,
                  glm::dvec3 direction = {0, -1, 0}) const {
        const Evaluator draft = builder.draft();
        const SurfaceLookup surfaces = surfacesOf(draft.shown(), {});
        Scattering stroke(draft, {draft.shown(), mix}, rules, seed, {}, builder.keys);
        REQUIRE(stroke.dab(stroke.surfaceAlong({from, direction}, surfaces).value(), radius, surfaces));
        return stroke.edit();
    }

    QList<Node> scattered() const {
        const Scene shown = ada.shown();
        QList<Node> nodes;
        for (const NodeRef& node : shown.nodes()) {
            if (shown.contains(node->parent) && shown.find(node->parent)->has(Field::Scattered)) {
                nodes.append(*node);
            }
        }
        return nodes;
    }
};

constexpr glm::dvec3 sky(0, 100, 0);

} // namespace

TEST_CASE_METHOD(Forester,
                 "a stroke scatters its mix evenly at its density, within its ranges, as one step") {
    ada(adding(box(7, "Stone", noKey, {{70, 5, 70}})));
    rules.turn = {10, 50};
    rules.size = {0.5, 2};
    ada(strewing(ada, {plank, Key{7}}, sky, 60));
    const QList<Node> nodes = scattered();
    CHECK(double(nodes.size()) == Approx(std::numbers::pi * 60 * 60 * 0.05).epsilon(0.03));
    CHECK(double(std::ranges::count(nodes, Kind::Instance, &Node::kind)) ==
          Approx(double(nodes.size()) / 2).epsilon(0.15));
    for (const Node& node : nodes) {
        const auto& [position, rotation, scale] = node.transform;
        REQUIRE(std::hypot(position.x, position.z) <= 60);
        REQUIRE(position.y == Approx(node.kind == Kind::Box ? scale.y / 2 : 0).margin(1e-4));
        REQUIRE(
            (scale.x >= 0.5 && scale.x <= 2 && degreesOf(rotation).y >= 10 && degreesOf(rotation).y <= 50));
    }
    ada(undoing(ada.model.history));
    CHECK(outline(ada.shown()) == "Meadow Stone");
}

TEST_CASE_METHOD(Forester, "later strokes join the group, and keep the least spacing") {
    rules = {.density = 30, .leastSpacing = 3};
    ada(strewing(ada, {plank}, sky, 15));
    const qsizetype first = scattered().size();
    ada(strewing(ada, {plank}, sky, 15));
    CHECK(scattered().size() == first);
    ada(strewing(ada, {plank}, sky + glm::dvec3(9, 0, 0), 15, 2));
    const QList<Node> nodes = scattered();
    CHECK(nodes.size() > first);
    CHECK(ada.shown().childCount(ada.at("Scattered Plank").key) == nodes.size());
    for (const Node& one : nodes) {
        REQUIRE(std::ranges::count_if(nodes, [&](const Node& other) {
                    return glm::distance(one.transform.position, other.transform.position) < 2.999;
                }) == 1);
    }
}

TEST_CASE_METHOD(Forester,
                 "nothing is scattered on steep ground or on a road, and the rest rides on the ground") {
    ada(adding(strokeOn(1, "flatten", Points(40, {0, 0}), 20).with(Field::Level, 15.0F)));
    ada(Add{pathThrough(plainPath().with(Field::Carries, QString("road")).with(Field::Width, 6.0F),
                        {{-70, 0, 30}, {70, 0, 30}})});
    rules.density = 20;
    ada(strewing(ada, {plank}, sky, 45));
    ada(adding(strokeOn(2, "raise", {{0, 0}}, 100)));
    const Scene shown = ada.shown();
    REQUIRE(scattered().size() > 500);
    for (const Node& node : scattered()) {
        const glm::vec3 place = node.transform.position;
        REQUIRE(std::abs(place.z - 30) >= 3);
        REQUIRE(std::abs(std::hypot(place.x, place.z) - 18.2) > 0.5);
        REQUIRE(place.y == Approx(heightIn(shown, place.x, place.z)).margin(1e-3));
    }
}

TEST_CASE_METHOD(Forester, "with no limit on the slope, things are scattered on a wall and lean with it") {
    ada(adding(box(7, "Cliff", noKey, {{0, 20, 0}}).with(Field::Size, glm::vec3(40, 40, 2))));
    rules = {.density = 20, .maxSlope = 90, .leansWithSurface = true};
    ada(strewing(ada, {plank}, {0, 20, 50}, 8, 1, {0, 0, -1}));
    REQUIRE(scattered().size() > 15);
    for (const Node& node : scattered()) {
        CHECK(node.transform.position.z == Approx(1));
        CHECK((node.transform.rotation * glm::vec3(0, 1, 0)).z == Approx(1));
        CHECK_FALSE(node.has(Field::OnGround));
    }
}

TEST_CASE_METHOD(Forester, "erasing takes only scattered objects under the brush that are not locked") {
    ada(strewing(ada, {plank}, sky, 40));
    ada(adding(instanceAt(west, "Placed", plank, 1)));
    const auto isNear = [](const Node& node) { return glm::length(node.transform.position) <= 20; };
    const QList<Node> before = scattered();
    ada(Set{{std::ranges::find_if(before, isNear)->key}, Field::Locked, true});
    Unscattering stroke(ada.draft(), {});
    stroke.dab({0, 0, 0}, 20);
    ada(Delete{stroke.keys()});
    CHECK(scattered().size() == before.size() - std::ranges::count_if(before, isNear) + 1);
    CHECK(ada.shown().contains(west));
}

TEST_CASE_METHOD(Forester, "two people who scatter apart both keep what they placed") {
    ada(strewing(ada, {plank}, sky, 20));
    const qsizetype adas = scattered().size();
    ben(strewing(ben, {plank}, sky + glm::dvec3(50, 0, 0), 20));
    const qsizetype bens = ben.shown().childCount(ben.at("Scattered Plank").key);
    REQUIRE(merge(true).isEmpty());
    CHECK(scattered().size() == adas + bens);
}

TEST_CASE_METHOD(Forester, "a stroke that would try too many places is refused") {
    const Evaluator draft = ada.draft();
    Scattering stroke(draft, {draft.shown(), {plank}}, {.density = 100'000}, 1, {}, ada.keys);
    const Result<> done = stroke.dab({{}, meadow}, 1000, surfacesOf(draft.shown(), {}));
    REQUIRE_FALSE(done);
    CHECK(done.error().contains("smaller brush"));
}

} // namespace diorama::test
