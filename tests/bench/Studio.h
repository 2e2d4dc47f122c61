// A viewport as the editor has it, for timing frames.
#pragma once

#include "tests/bench/Measuring.h"
#include "tests/support/SoloModel.h"
#include "ui/commands/SceneActions.h"
#include "ui/tools/ToolController.h"
#include "ui/viewport/Viewport.h"
#include "ui/workspace/Workspace.h"

#include <QAction>

namespace diorama::bench {

inline constexpr QSize frameSize(1280, 720);
inline constexpr int framesTimed = 15;

/// It draws less while the camera moves.
struct Studio {
    explicit Studio(const Scene& scene) : room(scene) {
        viewport.resize(frameSize);
        viewport.show();
        waitUntil([&] { return viewport.framesDrawn() > 0 && !workspace.assets().isLoading(); });
        firstPictureTime = now() - firstPictureTime;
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

    /// From the start of its making.
    double firstPictureTime = now();
    test::SoloModel room;
    Workspace workspace{room};
    SceneActions sceneActions{workspace};
    ToolController tools{workspace};
    Viewport viewport{workspace, tools};
};

} // namespace diorama::bench
