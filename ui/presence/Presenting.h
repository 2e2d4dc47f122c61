// Who presents, and whether they have asked the others to watch. Both are on the board, as the presenter's
// peer id, so they lapse when that person goes. In a room with owners, watching is one of the room's rules
// instead.
#pragma once

#include "core/base/Ids.h"

#include <QTimer>

namespace diorama {

class Following;
class PresenceTracker;

class Presenting : public QObject {
    Q_OBJECT

public:
    /// Adds its own actions to the workspace's.
    Presenting(PresenceTracker& presenceTracker, Following& following);

    /// Zero for nobody.
    PeerId presenter() const { return m_presenter; }
    bool isMine() const;
    bool areOthersAskedToWatch() const { return m_asksToWatch; }

signals:
    void changed();

private:
    void addActions();
    void start();
    void stop();
    void askToWatch(bool asks);
    void readBoard(bool waitsForMissing);
    void comply(bool isAsked);
    void toggleOthersWatching();

    PresenceTracker& m_presenceTracker;
    Following& m_following;
    PeerId m_presenter{};
    bool m_asksToWatch = false;
    bool m_isAsked = false;
    /// This window watches because it was asked to, and so goes back afterwards.
    bool m_isTurned = false;
    QTimer m_timeout;
};

} // namespace diorama
