// Pointing at a spot for all to see. It travels as the command `point`, with `{"at": [x, y, z]}`.
#pragma once

#include "core/session/presence/Presence.h"

#include <QElapsedTimer>
#include <QTimer>

#include <map>

namespace diorama {

class PresenceTracker;

class Pointing : public QObject {
public:
    explicit Pointing(PresenceTracker& presenceTracker);

    void pointAt(glm::dvec3 place);

private:
    struct Finger {
        glm::dvec3 place{0};
        QElapsedTimer age;
    };

    void hear(PeerId from, const Command& command);
    void show(PeerId peer, glm::dvec3 place);
    void tick();

    PresenceTracker& m_presenceTracker;
    /// A person has one, however often they point.
    std::map<PeerId, Finger> m_fingers;
    QTimer m_timer;
};

} // namespace diorama
