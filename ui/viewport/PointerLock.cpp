#include "ui/viewport/PointerLock.h"

#include "ui/tools/ToolController.h"

#include <QCursor>
#include <QEvent>
#include <QGuiApplication>
#include <QWidget>

namespace diorama {
namespace {

/// On a scaled screen, putting the pointer back loses a fraction of a pixel, always to the same side. Done at
/// every move, that would make the view creep, so the pointer may stray this far first.
constexpr int pointerLeeway = 48;

} // namespace

PointerLock::PointerLock(QWidget& viewport, ToolController& tools)
    : QObject(&viewport), m_viewport(viewport), m_tools(tools) {
    if (QGuiApplication::platformName().startsWith("wayland")) {
        return;
    }
    viewport.installEventFilter(this);
    connect(&tools, &ToolController::captureChanged, this, [this](bool isCaptured) {
        m_isWanted = isCaptured;
        update();
    });
}

bool PointerLock::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::FocusIn:
    case QEvent::FocusOut:
        update();
        return false;
    case QEvent::MouseMove:
        // Where it is now, since the event may be from before it was last put back.
        if (const QPoint moved = m_lockedFrom ? QCursor::pos() - m_lockedAt : QPoint(); !moved.isNull()) {
            m_lockedAt += moved;
            if ((m_lockedAt - middle()).manhattanLength() > pointerLeeway) {
                m_lockedAt = middle();
                QCursor::setPos(m_viewport.screen(), m_lockedAt);
            }
            m_tools.look(moved);
        }
        return m_lockedFrom.has_value();
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
        return m_lockedFrom.has_value();
    default:
        return false;
    }
}

void PointerLock::update() {
    const bool locks = m_isWanted && m_viewport.hasFocus();
    if (locks && !m_lockedFrom) {
        m_lockedFrom = QCursor::pos();
        m_lockedAt = middle();
        m_viewport.grabMouse(Qt::BlankCursor);
        QCursor::setPos(m_viewport.screen(), m_lockedAt);
    } else if (!locks && m_lockedFrom) {
        m_viewport.releaseMouse();
        const QPoint from = *std::exchange(m_lockedFrom, {});
        // One who has gone to another window keeps the pointer where they have it.
        if (!m_isWanted) {
            QCursor::setPos(m_viewport.screen(), from);
        }
    }
}

QPoint PointerLock::middle() const {
    return m_viewport.mapToGlobal(m_viewport.rect().center());
}

} // namespace diorama
