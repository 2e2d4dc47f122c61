// What 10,000 instances of a prefab of 20 parts cost, beside as many copies.
#include "core/edit/Transaction.h"
#include "core/edit/bytes/ModelBytes.h"
#include "core/store/SceneFile.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Studio.h"

namespace diorama::bench {
namespace {

constexpr int lampCount = 10'000;
constexpr int partCount = 20;
constexpr Key lampPrefab{900'000};
constexpr Key plainBox{800'000};
constexpr int timesRepeated = 15;

Scene lamps() {
    Scene scene;
    scene.put(share({lampPrefab, Kind::Prefab, "Lamp"}));
    for (int index = 1; index <= partCount; ++index) {
        const Transform place{
            {0, 0.15F * float(index), 0}, {1, 0, 0, 0}, glm::vec3(0.1F + 0.02F * float(index % 7))};
        const Node part{Key{quint64(lampPrefab) + index},
                        Kind::Box,
                        "Part " + QString::number(index),
                        lampPrefab,
                        double(index),
                        place};
        scene.put(share(part.with(Field::Color, Color::fromRgb(0x806040 + 0x0c1018 * quint32(index % 7)))));
    }
    for (int index = 1; index <= lampCount; ++index) {
        const auto [row, column] = std::div(index - 1, 100);
        const Node lamp{Key(index), Kind::Instance, "Lamp " + QString::number(index),
                        noKey,      double(index),  {{2 * column - 100, 0, 2 * row - 100}}};
        scene.put(share(lamp.with(Field::Prefab, lampPrefab)));
    }
    scene.put(share({plainBox, Kind::Box, "Box"}));
    return scene;
}

/// As Duplicate would have made them, with keys that count up.
Scene copiesOf(const Scene& lamps) {
    Scene scene;
    KeySource keys(Key{1'000'000});
    for (Key key : lamps.children(noKey)) {
        const Node& top = *lamps.find(key);
        scene.put(share(key == plainBox ? top : top.as(Kind::Group)));
        for (Key part : lamps.children(top.get<Key>(Field::Prefab) == noKey ? key : lampPrefab)) {
            Node copy = lamps.find(part)->with(Field::Parent, key);
            copy.key = keys.next();
            scene.put(share(std::move(copy)));
        }
    }
    return scene;
}

void measureWith(const QString& what, const Scene& scene) {
    report(what + ": the file", double(sceneToJson(scene).size()) / 1e6, "MB");
    const QByteArray snapshot = toSnapshot(Model::startingFrom(scene)).value();
    report(what + ": what a newcomer is sent", double(snapshot.size()) / 1e3, "kB");
    report(what + ": reading that", timeOf([&] { fromSnapshot(snapshot).value(); }));
    report(what + ": evaluating it all", timeOf([&] { shownScene(scene); }));

    Studio studio(scene);
    int turn = 0;
    const auto submit = [&](const Edit& edit) {
        studio.workspace.submit(edit);
        studio.room.settle();
    };
    for (const auto& [name, key] : {std::pair{"a box", plainBox}, {"a lamp", Key{5000}}}) {
        const Work move = [&, moved = key] { submit(Place{{{moved, glm::vec3(0, ++turn % 2, 0)}}}); };
        report(what + ": moving " + name + ", until it is to be drawn",
               medianOf(timesRepeated, [&] { return timeOf(move); }));
        report(what + ": moving " + name + ", until it is in the picture",
               medianOf(timesRepeated, [&] { return studio.frameAfter(move); }));
    }
    report(what + ": a plain frame", studio.orbitingFrameTime());
    report(what + ": draw calls", studio.viewport.counts().drawCalls, "");

    QList<Key> parts;
    for (const NodeRef& node : scene.nodes()) {
        parts += node->name == u"Part 7" ? QList{node->key} : QList<Key>();
    }
    const Work recolour = [&] {
        submit(Set{parts, Field::Color, Color::fromRgb(0x10203 * quint32(++turn))});
    };
    report(what + ": recolouring a part of all, until it is in the picture",
           medianOf(timesRepeated, [&] { return studio.frameAfter(recolour); }));
}

} // namespace

void measurePrefabs() {
    const Scene scene = lamps();
    measureWith("instances", scene);
    measureWith("copies", copiesOf(scene));
}

} // namespace diorama::bench
