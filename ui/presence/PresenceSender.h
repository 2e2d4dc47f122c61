// What this window shows the others: a drag, whether its person is away, and by their choice view and
// selection.
#pragma once

#include "core/session/presence/Presence.h"

#include <QTimer>

class QWidget;

namespace diorama {

class PresenceTracker;

class PresenceSender : public QObject {
public:
    PresenceSender(PresenceTracker& presenceTracker, QWidget& window);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void drag(const QList<Key>& keys, bool duplicates, const Motion& motion);
    void letGo();
    void request();
    void show();

    PresenceTracker& m_presenceTracker;
    QWidget& m_window;
    std::optional<DragState> m_dragState;
    Motion m_motion;
    std::optional<LiveStroke> m_stroke;
    bool m_isDropped = false;
    QTimer m_soon;
    QTimer m_lingering;
    /// Runs until the person has done nothing for long.
    QTimer m_attention;
};

} // namespace diorama
