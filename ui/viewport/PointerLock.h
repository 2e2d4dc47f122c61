// Hides the pointer and keeps it near the middle of the viewport while a gesture captures the input, so that
// the mouse can turn the view without end. Wayland lets no Qt program move the pointer, so there it stays
// free.
#pragma once

#include <QObject>
#include <QPoint>

#include <optional>

class QWidget;

namespace diorama {

class ToolController;

class PointerLock : public QObject {
public:
    /// The viewport owns it.
    PointerLock(QWidget& viewport, ToolController& tools);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void update();
    QPoint middle() const;

    QWidget& m_viewport;
    ToolController& m_tools;
    bool m_isWanted = false;
    /// While it is locked: where on the screen it goes back to.
    std::optional<QPoint> m_lockedFrom;
    /// Where it was last seen or put.
    QPoint m_lockedAt;
};

} // namespace diorama
