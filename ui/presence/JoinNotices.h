// Says quietly who has joined, who has left and who hosts now. Those who come together are named together,
// and one who only rejoins is not named at all.
#pragma once

#include "core/edit/EditId.h"
#include "core/hosting/HostStatus.h"

#include <QMap>
#include <QTimer>

namespace diorama {

class PresenceTracker;

class JoinNotices : public QObject {
public:
    explicit JoinNotices(PresenceTracker& presenceTracker);

private:
    void listen();
    bool hasNewHost() const;
    void announce();

    PresenceTracker& m_presenceTracker;
    /// Nothing until the window has arrived: those who were there have not joined.
    std::optional<QMap<PeerId, Person>> m_known;
    HostStatus m_host;
    /// Watchers who were there before are heard of a little after the members.
    bool m_isNewHere = true;
    QTimer m_pause;
};

} // namespace diorama
