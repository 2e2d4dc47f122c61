// Dragging a door in a wall that has many openings.
#include "core/edit/Patch.h"
#include "core/evaluate/Evaluator.h"
#include "core/evaluate/solids/ShapeSurface.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Measuring.h"
#include "tests/bench/Scenes.h"

namespace diorama::bench {
namespace {

constexpr int openings = 20;
constexpr quint64 firstWall = 10'000'000;

/// Two rows of openings, whose keys follow the wall's.
void addWall(Scene& scene, quint64 key, Kind openingKind) {
    scene.put(share(Node{Key{key}, Kind::Box}.with(Field::Size, glm::vec3(22, 6, 0.2))));
    for (int index = 0; index < openings; ++index) {
        const auto [column, row] = std::div(index, 2);
        const glm::vec3 position(2 * column - 9, 3 * row - 2, 0);
        Node opening{Key{key + 1 + quint64(index)}, openingKind, {}, Key{key}, 0, {position}};
        opening.set(Field::Size, glm::vec3(1, index == 0 ? 2 : 1.2, 0.2));
        opening.set(Field::Thickness, 1.0F);
        scene.put(share(opening.with(Field::Cut, true).as(openingKind)));
    }
}

/// Each frame does what a window's preview does: it follows with a copy, finds what changed, and gets the
/// mesh.
double frameOfDrag(const Scene& stored) {
    const Evaluator draft(stored);
    Scene shown = draft.shown();
    float x = -9;
    return medianOf(201, [&] {
        return timeOf([&] {
            Scene dragged = stored;
            dragged.put(
                share(stored.find(Key{firstWall + 1})->with(Field::Position, glm::vec3(x += 0.05F, -2, 0))));
            Evaluator preview = draft;
            preview.follow(dragged);
            for (const Change& change : difference(std::exchange(shown, preview.shown()), preview.shown())) {
                meshOfShape(*change.after);
            }
        });
    });
}

} // namespace

void measureSolids() {
    for (int boxes : {0, 100'000}) {
        Scene scene = crates(boxes, 1);
        for (int wall = 0; wall <= boxes / 100; ++wall) {
            addWall(scene, firstWall + quint64(wall) * (openings + 1), Kind::Box);
        }
        report(QString("a frame of dragging a door, among %1 nodes").arg(scene.size()), frameOfDrag(scene));
    }
    Scene arched;
    addWall(arched, firstWall, Kind::Arch);
    report("the same, where the openings are arched", frameOfDrag(arched));
}

} // namespace diorama::bench
