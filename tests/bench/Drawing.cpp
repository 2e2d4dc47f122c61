// What a frame costs.
#include "tests/bench/BareGl.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Measuring.h"
#include "tests/bench/Scenes.h"
#include "tests/bench/Studio.h"
#include "tests/support/SoloModel.h"
#include "ui/assets/AssetCache.h"
#include "ui/commands/SceneActions.h"
#include "ui/tools/ToolController.h"
#include "ui/viewport/OpenGl.h"
#include "ui/viewport/Viewport.h"
#include "ui/viewport/draw/Renderer.h"
#include "ui/viewport/draw/Screen.h"
#include "ui/workspace/Workspace.h"

#include <QWindow>

namespace diorama::bench {
namespace {

using namespace drawing;

/// All the passes of a frame, at the given quality however long that takes.
double fullFrameTime(
    Instances& instances, AssetCache& assets, const RenderParams& params, const Work& change = [] {}) {
    QWindow window;
    window.setSurfaceType(QWindow::OpenGLSurface);
    window.resize(params.size);
    window.show();
    waitUntil([&] { return window.isExposed(); });
    Engine engine(window, findOpenGl().value().maxSide);
    GpuScene gpuScene(engine, instances, assets);
    Renderer renderer(engine, gpuScene);
    Screen screen(engine, gpuScene, renderer.picture().color());
    const Work draw = [&] {
        change();
        gpuScene.update();
        renderer.addSample(params, 0);
        screen.show(params, OverlayGeometry(screen.atlas(), 1));
        engine.submit();
    };
    return medianOf(framesTimed, [&] { return timeOf(draw); });
}

} // namespace

void measureDrawing(int boxes) {
    const Scene scene = crates(boxes);
    Studio studio(scene);
    const Viewpoint whole = studio.workspace.view().camera().viewpoint();
    Viewpoint close = whole;
    close.distance = 20;
    close.orientation = facing(35, -60);
    Viewpoint distant = whole;
    distant.distance *= 20;

    report("the viewport, orbiting", studio.orbitingFrameTime());
    report("draw calls", studio.viewport.counts().drawCalls, "");
    const qint64 uploaded = studio.viewport.counts().uploadedInstances;
    studio.frameAfter(
        [&] { studio.room.editAsOther(Place{{{.key = Key{1}, .position = glm::vec3(0, 3, 0)}}}); });
    report("objects uploaded when one moves", double(studio.viewport.counts().uploadedInstances - uploaded),
           "");
    studio.viewport.hide();

    Instances instances;
    instances.show(scene);
    instances.update();
    for (const auto& [view, viewpoint] :
         {std::pair{"all in view", whole}, {"most out of view", close}, {"all tiny", distant}}) {
        const RenderParams params{.viewpoint = viewpoint, .size = frameSize, .quality = {.occlusionTaps = 0}};
        report(QString("%1: bare OpenGL").arg(view), bareFrameTime(instances, params, framesTimed));
        report(QString("%1: ours, at full size").arg(view),
               fullFrameTime(instances, studio.workspace.assets(), params));
    }
}

void measureLamps(int lamps) {
    constexpr int boxes = 10'000;
    Scene scene = crates(boxes);
    for (int index = 0; index < lamps; ++index) {
        const double turn = 2.4 * index;
        const glm::dvec2 place = glm::dvec2(std::cos(turn), std::sin(turn)) * 2.0 * std::sqrt(index);
        scene.put(share({.key = Key(boxes + 1 + index),
                         .kind = Kind::PointLight,
                         .order = double(boxes + index),
                         .transform = {{place.x, 2.5, place.y}}}));
    }
    AssetCache assets;
    Instances instances;
    instances.show(scene);
    const RenderParams params{.viewpoint = {.orientation = facing(35, -60), .distance = 20},
                              .size = frameSize,
                              .quality = {.occlusionTaps = 0}};
    const auto raising = [&](Key key) {
        return [&, key] {
            Node node = *scene.find(key);
            node.transform.position.y += 0.001F;
            const Patch patch{{scene.shared(key), share(node)}};
            scene.put(share(node));
            instances.follow(scene, patch);
        };
    };
    const auto inTheMiddle = Key(boxes / 2 + 51);
    report("nothing moves", fullFrameTime(instances, assets, params));
    report("a box moves out of their range", fullFrameTime(instances, assets, params, raising(Key{1})));
    report("a box moves within it", fullFrameTime(instances, assets, params, raising(inTheMiddle)));
    Studio studio(scene);
    studio.workspace.view().camera().setViewpoint(params.viewpoint);
    report("the viewport, orbiting", studio.orbitingFrameTime());
}

void measureMarkers(int markers) {
    constexpr int boxes = 1000;
    constexpr Key type{1'000'000};
    Scene scene = crates(boxes);
    const auto fields = Properties::fromJson(R"({"next": {"type": "node"}})");
    scene.put(share(Node{type, Kind::Type, "Enemy"}.with(Field::Fields, fields.value())));
    for (int index = 0; index < markers; ++index) {
        const int key = boxes + 1 + index;
        const auto values =
            Properties::fromJson(R"({"next": {"node": )" + QByteArray::number(key + 1) + "}}");
        const Node node{.key = Key(key),
                        .kind = index % 10 == 0 ? Kind::Volume : Kind::Marker,
                        .name = QString("Enemy %1").arg(index),
                        .order = double(key),
                        .transform = {{index % 100 - 50, 2, index / 100 - 50}}};
        scene.put(share(node.with(Field::Type, type).with(Field::Properties, values.value())));
    }
    Studio studio(scene);
    report("the viewport, orbiting", studio.orbitingFrameTime());
}

void measureTown(const QString& folder) {
    Studio studio(town(folder));
    report("orbiting all of it", 1000 / studio.orbitingFrameTime(), "frames a second");
    studio.workspace.view().camera().zoom(0.1, studio.workspace.view().camera().viewpoint().target);
    report("orbiting over its roofs", 1000 / studio.orbitingFrameTime(), "frames a second");
    report("draw calls", studio.viewport.counts().drawCalls, "");
}

} // namespace diorama::bench
