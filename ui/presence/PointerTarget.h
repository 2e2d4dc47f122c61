// The spot in the viewport that a command means: under the pointer, where a context menu was opened, or else
// in the middle.
#pragma once

#include <QObject>
#include <QPointF>

#include <optional>

class QWidget;

namespace diorama {

class PointerTarget : public QObject {
public:
    explicit PointerTarget(QWidget& viewport);

    /// Nothing if the pointer is elsewhere.
    const std::optional<QPointF>& pointer() const { return m_pointer; }

private:
    bool eventFilter(QObject* watched, QEvent* event) override;

    std::optional<QPointF> m_pointer;
    bool m_opensMenu = false;
};

} // namespace diorama
