// Going to someone's view, and staying with it. Nothing here moves the camera unless its owner has asked.
#pragma once

#include "core/session/presence/RoomPresence.h"
#include "ui/presence/CameraTransition.h"

#include <QDeadlineTimer>

namespace diorama {

class PresenceTracker;

class Following : public QObject {
public:
    explicit Following(PresenceTracker& presenceTracker);

    void goTo(const Viewpoint& view);
    /// These two say so if the person does not show their view.
    void goTo(PeerId peer);
    void follow(PeerId peer);
    void stop();

private:
    std::optional<CameraPose> cameraPoseOrComplaint(PeerId peer);
    void keepUp();
    void hearNav(PeerId from, const Nav& nav);

    PresenceTracker& m_presenceTracker;
    CameraTransition m_transition;
    /// Of the one who is followed. A script may have none, and steer by `nav`.
    std::optional<CameraPose> m_cameraPose;
    Addressed<Nav> m_offered;
    QDeadlineTimer m_nextOffer{0};
};

} // namespace diorama
