#include "ui/panels/library/WindowVisibility.h"

#include <QEvent>
#include <QWidget>
#include <QWindow>

#include <utility>

namespace diorama {

WindowVisibility::WindowVisibility(QWidget& window, std::function<void(Visibility)> tell)
    : m_window(window), m_tell(std::move(tell)) {
    window.installEventFilter(this);
}

bool WindowVisibility::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool matters = type == QEvent::Show || type == QEvent::Hide || type == QEvent::WindowStateChange ||
                         type == QEvent::Expose;
    QWindow* handle = matters ? m_window.windowHandle() : nullptr;
    if (!handle) {
        return false;
    }
    if (type == QEvent::Show) {
        handle->installEventFilter(this);
    }
    const bool isInView = m_window.isVisible() && !m_window.isMinimized() && handle->isExposed();
    // A window that is still opening is not hidden.
    if (!isInView && m_told == Visibility::Unknown && !m_window.isMinimized()) {
        return false;
    }
    const Visibility visibility = isInView ? Visibility::Visible : Visibility::Hidden;
    if (std::exchange(m_told, visibility) != visibility) {
        m_tell(visibility);
    }
    return false;
}

} // namespace diorama
