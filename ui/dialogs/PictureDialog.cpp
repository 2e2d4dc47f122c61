#include "ui/dialogs/PictureDialog.h"

#include "ui/widgets/fields/NumberBox.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/workspace/CameraFrame.h"
#include "ui/workspace/OpenedPrefabs.h"
#include "ui/workspace/Workspace.h"

#include <QComboBox>
#include <QFormLayout>

namespace diorama {
namespace {

NumberBox* sideBox(int pixels, int most) {
    return new NumberBox(
        pixels,
        {.minimum = 1, .maximum = double(most), .isWhole = true, .suffix = PictureDialog::tr(" pixels")});
}

constexpr int usualPictureWidth = 1920;

/// That of the frame, if the view is through a scene camera.
int usualPictureHeight(const Workspace& workspace, int most) {
    const Node* camera = workspace.shown().find(workspace.view().camera().sceneCamera());
    return int(std::clamp<double>(
        std::round(usualPictureWidth / frameAspectOf(camera ? *camera : Node{.kind = Kind::Camera})), 1,
        most));
}

} // namespace

PictureDialog::PictureDialog(const Workspace& workspace, int maxSide, QWidget* parent)
    : DialogFrame(tr("Save a Picture"), tr("The scene is drawn without the grid, markers and gizmos."),
                  parent),
      m_camera(new QComboBox), m_width(sideBox(usualPictureWidth, maxSide)),
      m_height(sideBox(usualPictureHeight(workspace, maxSide), maxSide)) {
    m_camera->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_camera->addItem(icon("visible"), tr("This view"), quint64(noKey));
    const Scene scene = closedScene(workspace);
    for (const NodeRef& node : scene.nodes()) {
        if (node->kind == Kind::Camera) {
            m_camera->addItem(iconOf(Kind::Camera), displayName(*node), quint64(node->key));
        }
    }
    m_camera->setCurrentIndex(
        std::max(0, m_camera->findData(quint64(workspace.view().camera().sceneCamera()))));
    QFormLayout* form = addForm();
    form->addRow(tr("&Camera"), m_camera);
    form->addRow(tr("&Width"), m_width);
    form->addRow(tr("&Height"), m_height);
    addCancelAnd(tr("Save…"));
}

Key PictureDialog::camera() const {
    return Key{m_camera->currentData().toULongLong()};
}

QSize PictureDialog::pictureSize() const {
    return {int(m_width->value().value_or(0)), int(m_height->value().value_or(0))};
}

} // namespace diorama
