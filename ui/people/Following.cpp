#include "ui/people/Following.h"

#include "core/base/Text.h"
#include "ui/people/Gathering.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

constexpr std::chrono::seconds offerInterval{30};

} // namespace

Following::Following(Gathering& gathering) : m_gathering(gathering), m_glide(gathering.workspace()) {
    connect(&m_glide, &Glide::interrupted, this, &Following::stop);
    connect(&gathering, &Gathering::entered, this, &Following::stop);
    connect(&gathering, &Gathering::companionsChanged, this, &Following::keepUp);
    connect(&gathering, &Gathering::attendeesChanged, this, &Following::keepUp);
    connect(&gathering, &Gathering::navigated, this, &Following::hearNav);
}

void Following::goTo(const Viewpoint& view) {
    stop();
    m_glide.to(view, journeyEasing);
}

void Following::goTo(PeerId peer) {
    if (const std::optional<Gaze> gaze = gazeOrComplaint(peer)) {
        goTo(viewpointOf(*gaze));
    }
}

void Following::follow(PeerId peer) {
    if (const std::optional<Gaze> gaze = gazeOrComplaint(peer)) {
        goTo(viewpointOf(*gaze));
        m_gaze = gaze;
        m_gathering.workspace().people().setFollowed(peer);
    }
}

void Following::stop() {
    m_gaze.reset();
    m_gathering.workspace().people().setFollowed({});
}

std::optional<Gaze> Following::gazeOrComplaint(PeerId peer) {
    const Companion* companion = m_gathering.company().find(peer);
    if (companion && companion->presence.gaze) {
        return companion->presence.gaze;
    }
    m_gathering.workspace().notify(
        {Text::tr("%1 does not show where they look.").arg(m_gathering.nameOf(peer))});
    return {};
}

void Following::keepUp() {
    const PeerId peer = m_gathering.workspace().people().followed();
    if (peer == PeerId{} || !m_gathering.isSettled()) {
        return;
    }
    const Companion* companion = m_gathering.company().find(peer);
    if (!companion) {
        stop();
    } else if (companion->presence.gaze != m_gaze) {
        m_gaze = gazeOrComplaint(peer);
        m_gaze ? m_glide.to(viewpointOf(*m_gaze), liveEasing) : stop();
    }
}

void Following::hearNav(PeerId from, const Nav& nav) {
    Workspace& workspace = m_gathering.workspace();
    if (from == workspace.people().followed()) {
        m_glide.to(nav, liveEasing);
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
        const Companion* companion = m_gathering.company().find(m_offered.peer);
        if (m_glide.to(m_offered.body, journeyEasing) && companion) {
            m_gaze = companion->presence.gaze;
            m_gathering.workspace().people().setFollowed(companion->peer);
        }
    };
    workspace.notify({Text::tr("%1 would like to show you something.").arg(m_gathering.nameOf(from)),
                      Text::tr("Follow"), accept});
}

} // namespace diorama
