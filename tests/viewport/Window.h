// A viewport as the editor has it, and ways to look at what it shows.
#pragma once

#include "tests/support/Catch.h"
#include "tests/support/Eventually.h"
#include "tests/support/SoloModel.h"
#include "tests/viewport/Studio.h"
#include "ui/commands/SceneActions.h"
#include "ui/tools/ToolController.h"
#include "ui/viewport/Viewport.h"
#include "ui/workspace/Workspace.h"

#include <QDragEnterEvent>

namespace diorama::test {

class DropCatcher : public QWidget {
public:
    DropCatcher() { setAcceptDrops(true); }

    std::optional<QPoint> dropped;

private:
    void dragEnterEvent(QDragEnterEvent* event) override { event->accept(); }
    void dropEvent(QDropEvent* event) override { dropped = event->position().toPoint(); }
};

/// A window that looks along -Z at the origin.
struct Window {
    explicit Window(const Scene& scene) : model(scene) {
        change([](Settings& settings) { settings.gizmoMode = GizmoMode::Select; });
        workspace.view().camera().setViewpoint(
            {.target = {0, 0, 0}, .orientation = facing(0, 0), .distance = 6});
        viewport.resize(320, 240);
        frame.resize(viewport.size());
        frame.show();
        settle();
    }

    void settle() {
        model.settle();
        REQUIRE(eventually([&] { return viewport.isSettled(); }));
    }

    void change(const std::function<void(Settings&)>& change) {
        Settings settings = workspace.view().settings();
        change(settings);
        workspace.view().setSettings(settings);
    }

    QImage picture() {
        settle();
        return viewport.grabPicture();
    }

    QPoint pixelOf(glm::dvec3 place) const { return workspace.view().camera().project(place)->toPoint(); }
    std::string hueAt(glm::dvec3 place) {
        return hueOf(picture().pixelColor(pixelOf(place) * viewport.devicePixelRatio()));
    }

    SoloModel model;
    Workspace workspace{model};
    SceneActions sceneActions{workspace};
    ToolController tools{workspace};
    DropCatcher frame;
    Viewport viewport{workspace, tools, &frame};
};

inline int countOf(const QImage& picture, const QColor& color) {
    int count = 0;
    for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel) {
        count += picture.pixel(pixel % picture.width(), pixel / picture.width()) == color.rgb();
    }
    return count;
}

} // namespace diorama::test
