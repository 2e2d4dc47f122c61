#include "ui/presence/Following.h"

#include "core/base/Text.h"
#include "ui/presence/PresenceTracker.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

constexpr std::chrono::seconds offerInterval{30};

} // namespace

Following::Following(PresenceTracker& presenceTracker)
    : m_presenceTracker(presenceTracker), m_transition(presenceTracker.workspace()) {
    connect(&m_transition, &CameraTransition::interrupted, this, &Following::stop);
    connect(&presenceTracker, &PresenceTracker::entered, this, &Following::stop);
    connect(&presenceTracker, &PresenceTracker::otherPeersChanged, this, &Following::keepUp);
    connect(&presenceTracker, &PresenceTracker::attendeesChanged, this, &Following::keepUp);
    connect(&presenceTracker, &PresenceTracker::navigated, this, &Following::hearNav);
}

void Following::goTo(const Viewpoint& view) {
    stop();
    m_transition.to(view, journeyEasing);
}

void Following::goTo(PeerId peer) {
    if (const std::optional<CameraPose> cameraPose = cameraPoseOrComplaint(peer)) {
        goTo(viewpointOf(*cameraPose));
    }
}

void Following::follow(PeerId peer) {
    if (const PeerPresence* otherPeer = m_presenceTracker.roomPresence().find(peer);
        otherPeer && !otherPeer->isHeard) {
        stop();
        // No real view equals this one, so `keepUp` goes to theirs or complains, once it is known.
        m_cameraPose = CameraPose{.distance = 0};
        m_presenceTracker.workspace().people().setFollowed(peer);
    } else if (const std::optional<CameraPose> cameraPose = cameraPoseOrComplaint(peer)) {
        goTo(viewpointOf(*cameraPose));
        m_cameraPose = cameraPose;
        m_presenceTracker.workspace().people().setFollowed(peer);
    }
}

void Following::stop() {
    m_cameraPose.reset();
    m_presenceTracker.workspace().people().setFollowed({});
}

std::optional<CameraPose> Following::cameraPoseOrComplaint(PeerId peer) {
    const PeerPresence* otherPeer = m_presenceTracker.roomPresence().find(peer);
    if (otherPeer && (otherPeer->presence.cameraPose || !otherPeer->isHeard)) {
        return otherPeer->presence.cameraPose;
    }
    m_presenceTracker.workspace().notices().post(
        {Text::tr("%1 does not show where they look.").arg(m_presenceTracker.nameOf(peer))});
    return {};
}

void Following::keepUp() {
    const PeerId peer = m_presenceTracker.workspace().people().followed();
    if (peer == PeerId{} || !m_presenceTracker.isSettled()) {
        return;
    }
    const PeerPresence* otherPeer = m_presenceTracker.roomPresence().find(peer);
    if (!otherPeer && !m_presenceTracker.isRegrouping()) {
        stop();
    } else if (otherPeer && otherPeer->isHeard && otherPeer->presence.cameraPose != m_cameraPose) {
        m_cameraPose = cameraPoseOrComplaint(peer);
        m_cameraPose ? m_transition.to(viewpointOf(*m_cameraPose), liveEasing) : stop();
    }
}

void Following::hearNav(PeerId from, const Nav& nav) {
    Workspace& workspace = m_presenceTracker.workspace();
    if (from == workspace.people().followed()) {
        m_transition.to(nav, liveEasing);
        return;
    }
    if (from == m_offered.peer) {
        m_offered.body = nav;
    }
    if (!m_nextOffer.hasExpired()) {
        return;
    }
    m_offered = {from, nav};
    m_nextOffer.setRemainingTime(offerInterval);
    const auto accept = [this] {
        const PeerPresence* otherPeer = m_presenceTracker.roomPresence().find(m_offered.peer);
        if (m_transition.to(m_offered.body, journeyEasing) && otherPeer) {
            m_cameraPose = otherPeer->presence.cameraPose;
            m_presenceTracker.workspace().people().setFollowed(otherPeer->peer);
        }
    };
    workspace.notices().post(
        {Text::tr("%1 would like to show you something.").arg(m_presenceTracker.nameOf(from)),
         Text::tr("Follow"), accept});
}

} // namespace diorama
