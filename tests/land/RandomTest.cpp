// Evaluation of the land against a simple model, and against starting afresh.
#include "core/authoring/Arranging.h"
#include "core/evaluate/Evaluator.h"
#include "core/store/SceneFile.h"
#include "tests/land/SimpleGround.h"
#include "tests/support/Land.h"
#include "tests/support/RandomLandEdits.h"
#include "tests/support/Seeds.h"

namespace diorama::test {
namespace {

void requireLikeSimpleModel(const Evaluator& evaluator, Key terrain) {
    const SimpleGround simple(evaluator.stored(), terrain);
    const Ground ground = groundIn(evaluator.shown(), terrain);
    double worstHeight = 0;
    double worstPaint = 0;
    simple.grid.all().forEach([&](glm::ivec2 sample) {
        const size_t index = simple.grid.all().indexOf(sample);
        worstHeight = std::max(worstHeight, std::abs(ground.height(sample) - simple.heights[index]));
        const LayerWeights weights = ground.weights(sample);
        for (const auto& [material, amounts] : simple.paint) {
            const auto* layer = std::find(&ground.materials[size_t(GroundLayer::FirstPaint)],
                                          ground.materials.end(), material);
            worstPaint = std::max(
                worstPaint, std::abs(weights.at(size_t(layer - ground.materials.begin())) - amounts[index]));
        }
    });
    REQUIRE(worstHeight < 1e-3);
    // Paint is kept in bytes.
    REQUIRE(worstPaint < 0.02);
}

QStringList differencesBetween(const Scene& one, const Scene& other) {
    QStringList lines;
    for (const auto& [before, after] : difference(one, other)) {
        QStringList fields;
        for (Field field : before&& after ? differingFields(*before, *after) : QList<Field>()) {
            fields.append(labelOf(field) + ' ' + displayText(before->value(field)) + " / " +
                          displayText(after->value(field)));
        }
        const Node& node = before ? *before : *after;
        lines.append(
            QString("%1 %2: %3").arg(labelOf(node.kind)).arg(quint64(node.key)).arg(fields.join(", ")));
    }
    return lines;
}

} // namespace

TEST_CASE("strokes that come, go and change give the heights and the paint of the simple model") {
    const quint32 seed = anySeed("1-12");
    RandomLandEdits random(seed);
    QList<Scene> past{Scene()};
    Evaluator following;
    for (int step = 1; step <= 60; ++step) {
        CAPTURE(seed, step);
        Scene scene = random.oneIn(10) ? past[random.below(past.size())] : past.last();
        applyIfItFits(scene, {}, random.sculpting(scene));
        past.append(scene);
        following.follow(scene);
        if (step % 15 == 0) {
            requireLikeSimpleModel(following, following.land().keys().first());
        }
    }
}

TEST_CASE("following each change to the land gives what starting afresh does") {
    const quint32 seed = anySeed("1-25");
    RandomLandEdits random(seed);
    QList<Scene> past{Scene()};
    Evaluator following;
    for (int step = 1; step <= 90; ++step) {
        CAPTURE(seed, step);
        Scene scene = random.oneIn(25) ? past[random.below(past.size())] : past.last();
        for (qsizetype left = random.oneIn(4) ? 3 : 1; left > 0; --left) {
            applyIfItFits(scene, {}, random.next(scene));
        }
        past.append(scene);
        // As a preview does, which must leave no trace.
        Scene previewed = scene;
        applyIfItFits(previewed, {}, random.next(scene));
        Evaluator(following).follow(previewed);
        following.follow(scene);
        if (step % 3 == 0) {
            REQUIRE(differencesBetween(following.shown(), shownScene(scene)) == QStringList());
        }
    }
    REQUIRE(sceneFromJson(sceneToJson(past.last()), "land.diorama").value().digest() == past.last().digest());
}

TEST_CASE("what stays on the ground stands where a ray meets the terrain's triangles") {
    const quint32 seed = anySeed("1-15");
    RandomLandEdits random(seed);
    Scene scene;
    scene.put(share(
        flatTerrain(100).with(Field::Relief, 15.0F).with(Field::Rotation, rotationFromDegrees({0, 30, 0}))));
    Evaluator following;
    for (int step = 0; step < 80; ++step) {
        Scene changed = scene;
        applyIfItFits(changed, {}, random.next(scene));
        following.follow(changed);
        const bool keepsOneLevelTerrain = changed.contains(meadow) && changed.find(meadow)->parent == noKey &&
                                          changed.find(meadow)->transform == scene.find(meadow)->transform &&
                                          std::ranges::count_if(following.land().keys(), [&](Key key) {
                                              return following.shown().find(key, Kind::Terrain) != nullptr;
                                          }) == 1;
        scene = keepsOneLevelTerrain ? changed : scene;
    }
    scene.put(share(Node{Key{1}, Kind::Box}.with(Field::OnGround, true)));
    following.follow(scene);
    const Scene& shown = following.shown();
    QSet<Key> others;
    for (const NodeRef& node : shown.nodes()) {
        others += node->key == meadow ? QSet<Key>() : QSet{node->key};
    }
    const SurfaceLookup surfaces = surfacesOf(shown, {});
    int standing = 0;
    walk(shown, noKey, [&](const Node& node, const glm::dmat4& world) {
        const auto hit = node.has(Field::OnGround)
                             ? surfaces({{world[3].x, 1000, world[3].z}, {0, -1, 0}}, others)
                             : std::nullopt;
        const bool holdsLand = std::ranges::any_of(following.land().keys(),
                                                   [&](Key key) { return isWithin(shown, key, node.key); });
        if (hit && !holdsLand) {
            CAPTURE(seed, quint64(node.key));
            CHECK(world[3].y == Approx(hit->point.y + node.get<float>(Field::GroundOffset)).margin(1e-3));
            ++standing;
        }
        return true;
    });
    CHECK(standing > 0);
}

} // namespace diorama::test
