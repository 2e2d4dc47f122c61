#include "ui/panels/materials/MaterialDrops.h"

#include "ui/panels/materials/SwatchGrid.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

#include <QDropEvent>
#include <QMimeData>

namespace diorama {

MaterialDrops::MaterialDrops(Workspace& workspace, QWidget* window, QWidget* viewport)
    : m_workspace(workspace), m_window(window), m_viewport(viewport) {
    window->setAcceptDrops(true);
    window->installEventFilter(this);
}

MaterialTarget MaterialDrops::targetOf(const QDropEvent& event) const {
    const QPointF pixel = m_viewport->mapFrom(m_window, event.position());
    return m_viewport->rect().contains(pixel.toPoint())
               ? materialTargetAt(m_workspace, pixel, event.modifiers())
               : MaterialTarget();
}

bool MaterialDrops::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::DragLeave) {
        end();
    }
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop) {
        return false;
    }
    auto& drop = *static_cast<QDropEvent*>(event);
    if (!drop.mimeData()->hasFormat(materialMimeType)) {
        return false;
    }
    const Key material{drop.mimeData()->data(materialMimeType).toULongLong()};
    const MaterialTarget target = material == noKey ? MaterialTarget() : targetOf(drop);
    if (type != QEvent::Drop) {
        m_formerHint = m_formerHint.value_or(m_workspace.notices().hint());
        showOn(target, material);
        // After the preview, which makes the tool give its own hint again.
        m_workspace.notices().setHint(tr("Drop it on a shape, or on a part of a model · Shift: the whole "
                                         "model or group · Ctrl: one face · Esc: stop"));
    } else {
        if (!target.surfaces.isEmpty()) {
            assignMaterial(m_workspace, target, material);
        }
        end();
    }
    drop.setDropAction(Qt::CopyAction);
    // A drag that is not accepted as it enters sends no moves.
    drop.setAccepted(type == QEvent::DragEnter || !target.surfaces.isEmpty());
    return true;
}

void MaterialDrops::showOn(const MaterialTarget& target, Key material) {
    if (std::exchange(m_shown, target) == target) {
        return;
    }
    m_workspace.view().setHover(target.under);
    // The swatch may come from the window of another scene.
    if (target.surfaces.isEmpty() || m_workspace.people().isReadOnly() ||
        !offeredMaterial(m_workspace.shown(), material)) {
        m_workspace.previews().clear();
    } else {
        m_workspace.previews().show(assigning(m_workspace, target, material));
    }
}

void MaterialDrops::end() {
    if (m_formerHint) {
        m_workspace.notices().setHint(*std::exchange(m_formerHint, {}));
        showOn({}, noKey);
    }
}

} // namespace diorama
