// What a frame costs.
#include "core/import/ImportPlacement.h"
#include "tests/bench/BareGl.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Measuring.h"
#include "tests/bench/Scenes.h"
#include "tests/support/SoloModel.h"
#include "ui/assets/AssetCache.h"
#include "ui/commands/SceneActions.h"
#include "ui/tools/ToolController.h"
#include "ui/viewport/OpenGl.h"
#include "ui/viewport/Viewport.h"
#include "ui/viewport/draw/Renderer.h"
#include "ui/viewport/draw/Screen.h"
#include "ui/workspace/Workspace.h"

#include <QDir>
#include <QWindow>

namespace diorama::bench {
namespace {

using namespace drawing;

constexpr QSize frameSize(1280, 720);
constexpr int framesTimed = 15;

/// A viewport as the editor has it, which draws less while the camera moves.
struct Studio {
    explicit Studio(const Scene& scene) : room(scene) {
        viewport.resize(frameSize);
        viewport.show();
        waitUntil([&] { return viewport.framesDrawn() > 0 && !workspace.assets().isLoading(); });
        workspace.actions().find("view.frameAll")->trigger();
        rest(600);
    }

    double frameAfter(const Work& change) {
        return timeOf([&, before = viewport.counts().samples] {
            change();
            waitUntil([&] { return viewport.counts().samples > before; });
        });
    }

    /// Once the viewport has found its pace.
    double orbitingFrameTime() {
        ViewCamera& camera = workspace.view().camera();
        const auto frame = [&] { return frameAfter([&] { camera.orbit(1, 0, camera.viewpoint().target); }); };
        medianOf(framesTimed, frame);
        return medianOf(2 * framesTimed, frame);
    }

    test::SoloModel room;
    Workspace workspace{room};
    SceneActions sceneActions{workspace};
    ToolController tools{workspace};
    Viewport viewport{workspace, tools};
};

/// All the passes of a frame, at the given quality however long that takes.
double fullFrameTime(Instances& instances, AssetCache& assets, const RenderParams& params) {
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

void measureTown(const QString& folder) {
    QList<ImportedFile> models;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.glb"})) {
        models.append(importModel({file.filePath()}).value());
    }
    if (models.isEmpty()) {
        qFatal("There is no GLB in %s.", qUtf8Printable(folder));
    }
    constexpr int side = 100;
    KeySource keys;
    Scene town;
    for (int plot = 0; plot < side * side; ++plot) {
        const ImportedFile& model = models[plot * 7919 % models.size()];
        const auto [row, column] = std::div(plot, side);
        Node root = model.root();
        root.key = keys.next();
        root.transform.position = {column, 0, row};
        for (const NodeRef& node : QList{share(root)} + partsUnder(model, root.key, keys)) {
            town.put(node);
        }
    }
    Studio studio(town);
    report("orbiting all of it", 1000 / studio.orbitingFrameTime(), "frames a second");
    studio.workspace.view().camera().zoom(0.1, studio.workspace.view().camera().viewpoint().target);
    report("orbiting over its roofs", 1000 / studio.orbitingFrameTime(), "frames a second");
    report("draw calls", studio.viewport.counts().drawCalls, "");
}

} // namespace diorama::bench
