// Asks from which camera, and at what size, a picture is to be drawn.
#pragma once

#include "core/scene/Key.h"
#include "ui/dialogs/DialogFrame.h"

class QComboBox;

namespace diorama {

class NumberBox;
class Workspace;

class PictureDialog : public DialogFrame {
    Q_OBJECT

public:
    PictureDialog(const Workspace& workspace, int maxSide, QWidget* parent);

    /// `noKey` for the window's own view.
    Key camera() const;
    /// Once it is accepted.
    QSize pictureSize() const;

private:
    QComboBox* m_camera;
    NumberBox* m_width;
    NumberBox* m_height;
};

} // namespace diorama
