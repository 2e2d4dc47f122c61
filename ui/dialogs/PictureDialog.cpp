#include "ui/dialogs/PictureDialog.h"

#include "ui/theme/Icons.h"
#include "ui/workspace/Workspace.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace diorama {

PictureDialog::PictureDialog(const Workspace& workspace, int maxSide, QWidget* parent)
    : Sheet(tr("Save a Picture"), tr("The scene is drawn without the grid, markers and gizmos."), parent),
      m_camera(new QComboBox), m_width(new QSpinBox), m_height(new QSpinBox) {
    m_camera->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_camera->addItem(icon("visible"), tr("This view"), quint64(noKey));
    for (const NodeRef& node : workspace.scene().nodes()) {
        if (node->kind == Kind::Camera) {
            m_camera->addItem(iconOf(Kind::Camera), displayName(*node), quint64(node->key));
        }
    }
    m_camera->setCurrentIndex(std::max(0, m_camera->findData(quint64(workspace.camera().sceneCamera()))));
    for (QSpinBox* side : {m_width, m_height}) {
        side->setRange(1, maxSide);
        side->setSuffix(tr(" pixels"));
    }
    m_width->setValue(1920);
    m_height->setValue(1080);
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
    return {m_width->value(), m_height->value()};
}

} // namespace diorama
