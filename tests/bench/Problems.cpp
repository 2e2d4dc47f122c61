// What keeping the list of problems adds to an Edit.
#include "core/authoring/Authored.h"
#include "core/edit/history/History.h"
#include "core/problems/ProblemFinder.h"
#include "core/scene/types/NodeReference.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Measuring.h"

namespace diorama::bench {
namespace {

constexpr Key guardType{9'000'000};
constexpr Key largeGroup{9'000'001};

Properties guardValues(int health, int post) {
    return *Properties::fromMembers(
        {{"health", QByteArray::number(health)}, {"guards", NodeReference{Key(post)}.toJson()}});
}

/// Keyed from 1. Every tenth is a marker that points at the box before it, and the first tenth are in a
/// group.
Scene guardedBoxes(int count) {
    Scene scene;
    const Properties fields =
        *Properties::fromJson(R"({"health": {"type": "integer", "max": 100}, "guards": {"type": "node"}})");
    scene.put(share(Node{guardType, Kind::Type, "Guard"}.with(Field::Fields, fields)));
    scene.put(share({largeGroup, Kind::Group, "Quarter"}));
    for (int index = 1; index <= count; ++index) {
        const auto [row, column] = std::div(index, 300);
        const Node box{Key(index),    Kind::Box,
                       "Box",         index <= count / 10 ? largeGroup : noKey,
                       double(index), {{2 * column, 0, 2 * row}}};
        scene.put(share(index % 10 != 0 ? box
                                        : box.as(Kind::Marker)
                                              .with(Field::Type, guardType)
                                              .with(Field::Properties, guardValues(50, index - 1))));
    }
    return scene;
}

} // namespace

void measureProblems(int nodes) {
    Scene scene = guardedBoxes(nodes);
    Evaluator evaluator(scene);
    ProblemFinder finder(Blobs::ofThisMachine());
    // A window holds on to the last list, so each change copies its part of it.
    ProblemList list;
    const Work follow = [&] { list = finder.follow(CheckedScene(evaluator)); };
    report("the first pass", timeOf(follow));

    const auto measure = [&](const QString& what, const std::function<Edit(int)>& editAt) {
        int turn = 0;
        report(what, medianOf(25, [&] {
                   applyIfItFits(scene, {}, editAt(++turn));
                   evaluator.follow(scene);
                   return timeOf(follow);
               }));
    };
    const auto guardAt = [&](int turn) { return nodes / 20 * 10 + 10 * turn; };
    measure("moving a box", [&](int turn) { return Place{{{Key{1}, glm::vec3(0, turn, 0)}}}; });
    measure("setting a value out of range", [&](int turn) {
        return Set{{Key(guardAt(turn))}, Field::Properties, guardValues(200, guardAt(turn) - 1), "health"};
    });
    measure("deleting a target", [&](int turn) { return Delete{{Key(guardAt(turn) - 1)}}; });
    measure("moving a group of a tenth of them", [&](int turn) {
        return Place{{{largeGroup, glm::vec3(0, turn, 0)}}};
    });
    report("problems at the end", double(list.size()), "");
    report("the window's own share of any Edit",
           medianOf(25, [&] { return timeOf([&] { const CheckedScene handed(evaluator); }); }));
}

} // namespace diorama::bench
