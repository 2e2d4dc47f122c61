// What it costs to begin a walk, and a frame's physics.
#include "core/physics/Walker.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Measuring.h"
#include "tests/bench/Scenes.h"
#include "tests/support/SoloModel.h"
#include "ui/tools/ToolController.h"
#include "ui/viewport/Viewport.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

#include <QAction>

#include <ctime>
#include <numeric>

namespace diorama::bench {
namespace {

constexpr int framesWalked = 3600;

/// A minute of running in a wide curve, with a jump now and then. It counts processor time, but not that of
/// `beforeFrame`.
void reportFrames(const QString& what, Walker walker, const std::function<void(int)>& beforeFrame = {}) {
    std::vector<double> times;
    double distance = 0;
    for (int frame = 0; frame < framesWalked; ++frame) {
        if (beforeFrame) {
            beforeFrame(frame);
        }
        const double angle = frame * 0.01;
        const Steering steering{{std::cos(angle), 0, std::sin(angle)}, true, frame % 200 == 0};
        const glm::dvec3 before = walker.feet();
        const std::clock_t start = std::clock();
        walker.advance(steering, 1.0 / 60);
        times.push_back(double(std::clock() - start) * 1000 / CLOCKS_PER_SEC);
        distance += glm::distance(before, walker.feet());
    }
    std::ranges::sort(times);
    report(what + ": a frame, on average", std::reduce(times.begin(), times.end()) / framesWalked);
    report(what + ": 99 frames in 100", times[framesWalked * 99 / 100]);
    report(what + ": the slowest frame", times.back());
    report(what + ": distance covered", distance, "m");
}

/// Rolling ground of a million triangles, 50 m across.
PlacedMesh denseGround() {
    constexpr quint32 side = 708;
    Mesh mesh;
    for (quint32 index = 0; index < side * side; ++index) {
        const quint32 row = index / side;
        const glm::vec2 place = glm::vec2(index % side, row) * 50.0F / float(side) - 25.0F;
        mesh.vertices.push_back(
            {{place.x, 1 + 0.4F * std::sin(place.x) * std::cos(place.y), place.y}, {}, {}});
        mesh.bounds.include(mesh.vertices.back().position);
        if (index % side > 0 && row > 0) {
            mesh.indices.insert(mesh.indices.end(),
                                {index, index - side, index - 1, index - 1, index - side, index - side - 1});
        }
    }
    mesh.tree = TriangleTree(mesh);
    return {std::make_shared<const Mesh>(std::move(mesh))};
}

} // namespace

void measureWalking(const QString& folder) {
    const Scene scene = town(folder);
    test::SoloModel room(scene);
    Workspace workspace(room);
    ToolController tools(workspace);
    Viewport viewport(workspace, tools);
    workspace.view().camera().setViewpoint({.target = {50, 0, 50}, .distance = 60});
    viewport.resize(1280, 720);
    viewport.show();
    waitUntil([&] { return viewport.framesDrawn() > 0 && !workspace.assets().isLoading(); });
    rest(600);

    // Nothing has been picked yet, so this builds the index too.
    report("from the key to the first picture", timeOf([&, before = viewport.counts().samples] {
               workspace.actions().find("view.walk")->trigger();
               waitUntil([&] { return viewport.counts().samples > before; });
           }));
    tools.cancelGesture();
    viewport.hide();

    const MeshFinder inTown = [&](const Bounds& box) { return workspace.picker().meshesIn(box); };
    reportFrames("over the roofs", Walker({}, inTown, {50, 9, 50}));
    // The models are a metre across.
    reportFrames("in the streets", Walker({0.3, 0.05, 0.07, 0.6}, inTown, {50, 0.2, 50}));
    const QList<Key> models = scene.children(noKey).mid(0, 100);
    reportFrames("while someone edits", Walker({}, inTown, {50, 9, 50}), [&](int frame) {
        const Key key = models[frame % models.size()];
        const glm::vec3 position = scene.find(key)->transform.position + glm::vec3(0, frame * 1e-4, 0);
        room.editAsOther(Place{{{.key = key, .position = position}}});
    });
    const MeshFinder onGround = [ground = denseGround()](const Bounds&) { return std::vector{ground}; };
    reportFrames("on a million triangles", Walker({}, onGround, {0, 9, -10}));
}

} // namespace diorama::bench
