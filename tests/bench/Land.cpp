// A terrain of 1,025 by 1,025 samples with 5,000 strokes and 20,000 scattered objects.
#include "tests/support/Land.h"
#include "core/edit/bytes/ModelBytes.h"
#include "core/store/SceneFile.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Studio.h"

#include <QRandomGenerator>

namespace diorama::bench {
namespace {

using test::meadow;

constexpr Key treePrefab{10};
constexpr Key wood{20};
constexpr Key firstGroundMaterial{30};
constexpr quint64 firstStroke = 1'000'000;

/// Of 30 to 70 dabs with a radius of 5 to 25 m, as the brush makes them. Each brush has a fifth of them.
Node wanderingStroke(QRandomGenerator& random, quint64 key) {
    const auto radius = float(5 + random.bounded(20.0));
    Points points{glm::dvec2{random.bounded(1000.0), random.bounded(1000.0)} - 500.0};
    double heading = random.bounded(6.28);
    for (int left = random.bounded(30, 70); left > 0; --left) {
        heading += random.bounded(0.6) - 0.3;
        const glm::dvec2 next =
            glm::dvec2(points.last()) + glm::dvec2(std::cos(heading), std::sin(heading)) * (radius / 4.0);
        points.append(glm::round(next * 1e3) / 1e3);
    }
    const char* brush = choicesOf(Field::Brush)[key % 5].name.data();
    return test::strokeOn(key, brush, points, radius)
        .with(Field::Strength, 0.3F)
        .with(Field::Level, key % 5 == 3 ? 30.0F : 0.0F)
        .with(Field::Material, key % 5 == 4 ? Key{quint64(firstGroundMaterial) + key / 5 % 4} : noKey);
}

Scene landscape(int strokes) {
    QRandomGenerator random(1);
    Scene scene;
    scene.put(share(test::flatTerrain(1024)
                        .with(Field::Relief, 60.0F)
                        .with(Field::HillSize, 250.0F)
                        .with(Field::SlopeMaterial, firstGroundMaterial)));
    for (quint32 index = 0; index < 4; ++index) {
        scene.put(share(Node{Key{quint64(firstGroundMaterial) + index}, Kind::Material}.with(
            Field::Color, Color::fromRgb(0x606040 + index * 0x181008))));
    }
    scene.put(share({treePrefab, Kind::Prefab, "Tree"}));
    scene.put(share(Node{Key{11}, Kind::Cylinder, "Trunk", treePrefab, 1, {{0, 1, 0}}}.with(
        Field::Size, glm::vec3(0.4, 2, 0.4))));
    scene.put(share(Node{Key{12}, Kind::Cone, "Crown", treePrefab, 2, {{0, 4.5, 0}}}.with(
        Field::Size, glm::vec3(3, 6, 3))));
    scene.put(share(Node{wood, Kind::Group, "Wood"}.with(Field::Scattered, true)));
    for (quint64 key = 1000; key < 21'000; ++key) {
        const glm::dvec3 place{random.bounded(1000.0) - 500, 0, random.bounded(1000.0) - 500};
        scene.put(share(Node{Key{key}, Kind::Instance, "Tree", wood, double(key), {place}}
                            .with(Field::Prefab, treePrefab)
                            .with(Field::OnGround, true)));
    }
    for (quint64 key = firstStroke; key < firstStroke + quint64(strokes); ++key) {
        scene.put(share(wanderingStroke(random, key)));
    }
    return scene;
}

/// A stroke of 100 dabs with a radius of 20 m. Each update shows it one dab longer, as the brush does.
void measureBrush(Studio& studio, const char* brush) {
    Points points;
    std::vector<double> times;
    std::vector<double> frames;
    std::vector<double> following;
    for (int dab = 0; dab < 100; ++dab) {
        points.append({float(dab) * 5 - 250, 100 * std::sin(float(dab) / 15)});
        const Add add{{share(
            test::strokeOn(2 * firstStroke, brush, points, 20).with(Field::Material, firstGroundMaterial))}};
        const Work update = [&] { times.push_back(timeOf([&] { studio.workspace.previews().show(add); })); };
        // Two frames in a row, so that the second has one dab to follow.
        const double frame = dab % 10 >= 8 ? studio.frameAfter(update) : timeOf(update);
        if (dab % 10 == 9) {
            frames.push_back(frame);
            following.push_back(studio.viewport.counts().followingTime);
        }
    }
    std::ranges::sort(following);
    std::ranges::sort(times);
    std::ranges::sort(frames);
    report(QString("an update of the brush %1, median").arg(brush), times[50]);
    report("the same, 95th percentile", times[95]);
    report("the viewport's work for it before it draws, median", following[5]);
    report("an update, until it is in the picture", frames[5]);
    studio.workspace.previews().clear();
}

} // namespace

void measureLand(int strokes) {
    const Scene scene = landscape(strokes);
    const QByteArray file = sceneToJson(scene);
    const QByteArray snapshot = toSnapshot(Model::startingFrom(scene)).value();
    report("reading its file", timeOf([&] { sceneFromJson(file, "land.diorama").value(); }));
    report("reading what a newcomer is sent", timeOf([&] { fromSnapshot(snapshot).value(); }));
    {
        const double before = residentMegabytes();
        Evaluator evaluator;
        report("evaluating it all", timeOf([&] { evaluator.follow(scene); }));
        report("memory for that", residentMegabytes() - before, "MB");
    }
    Studio studio(scene);
    report("from the scene to its first picture", studio.firstPictureTime);
    report("a frame while orbiting", studio.orbitingFrameTime());
    report("draw calls", studio.viewport.counts().drawCalls, "");
    for (const char* brush : {"raise", "smooth", "paint"}) {
        measureBrush(studio, brush);
    }
    for (int back : {1, 20, strokes / 2}) {
        report(QString("taking out the stroke that is %1 from the end").arg(back), timeOf([&] {
                   studio.workspace.submit(Delete{{Key{firstStroke + quint64(strokes - back)}}});
                   studio.room.settle();
               }));
    }
}

} // namespace diorama::bench
