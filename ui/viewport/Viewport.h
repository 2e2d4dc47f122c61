// The 3D view of a Workspace. It draws only when something changes, and hands its input to the tools.
#pragma once

#include <QWidget>

namespace diorama {

class ToolController;
class Workspace;

class Viewport : public QWidget {
    Q_OBJECT

public:
    /// Without OpenGL it shows why, in place of the picture.
    Viewport(Workspace& workspace, ToolController& tools, QWidget* parent = nullptr);
    ~Viewport() override;

    qint64 framesDrawn() const;
    /// Whether the last frame is at full quality and shows all that has happened.
    bool isSettled() const;
    /// The picture as it now is, with gizmos, in device pixels. `QWidget::grab` cannot see it.
    QImage grabPicture();
};

} // namespace diorama
