// Prints what a scripted peer hears beside the turns.
#pragma once

#include "app/cli/peer/Events.h"

namespace diorama {

class PresenceReporter : public QObject {
public:
    /// Begins with those who are there, and what the board holds.
    PresenceReporter(const RoomPresence& roomPresence, Events& events);

private:
    void reportOtherPeers();

    const RoomPresence& m_roomPresence;
    Events& m_events;
    /// As last printed.
    std::map<PeerId, PeerPresence> m_printed;
};

} // namespace diorama
