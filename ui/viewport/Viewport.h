// The 3D view of a Workspace. It draws only when something changes, and hands its input to the tools.
#pragma once

#include <QPointer>
#include <QWidget>

namespace diorama {

class ToolController;
class ViewCamera;
class Workspace;

namespace drawing {
class Canvas;
}

/// For tests and benchmarks.
struct DrawingCounts {
    qint64 frames = 0;
    /// The frames in which the scene was drawn, and not only what lies over it.
    qint64 samples = 0;
    qint64 uploadedInstances = 0;
    /// One for each lamp each time that its shadows are worked out.
    qint64 lampMaps = 0;
    /// In the last frame.
    int drawCalls = 0;
    /// In the last frame: the milliseconds that it took to follow the scene's changes, before any drawing.
    double followingTime = 0;
    /// On the GPU now.
    qsizetype meshes = 0;
};

class Viewport : public QWidget {
    Q_OBJECT

public:
    /// If OpenGL is missing or fails, it shows why, in place of the picture.
    Viewport(Workspace& workspace, ToolController& tools, QWidget* parent = nullptr);
    ~Viewport() override;

    /// For a picture that is only looked at: it takes no input, and shows no gizmo and no axes.
    void makeBare();

    DrawingCounts counts() const;
    qint64 framesDrawn() const { return counts().frames; }
    /// Whether the last frame is at full quality and shows all that has happened.
    bool isSettled() const;
    /// The finished picture, with gizmos, in device pixels. `QWidget::grab` cannot see it.
    QImage grabPicture();
    /// The last frame, finished or not.
    QImage grabFrame();

private:
    bool event(QEvent* event) override;

    ViewCamera& m_camera;
    QPointer<ToolController> m_tools;
    /// Null without OpenGL.
    drawing::Canvas* m_canvas = nullptr;
};

} // namespace diorama
