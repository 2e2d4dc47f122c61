#include "ui/presence/PointerTarget.h"

#include <QMouseEvent>
#include <QWidget>

namespace diorama {

PointerTarget::PointerTarget(QWidget& viewport) {
    viewport.installEventFilter(this);
}

bool PointerTarget::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::MouseButtonRelease) {
        const auto& mouse = *static_cast<QMouseEvent*>(event);
        m_pointer = mouse.position();
        m_opensMenu = mouse.button() == Qt::RightButton;
    } else if (event->type() == QEvent::Leave && !m_opensMenu) {
        m_pointer.reset();
    }
    return false;
}

} // namespace diorama
