// A window's share of the room's life: it puts the parts of ui/presence together, with their panels and
// banners.
#pragma once

#include "ui/presence/Following.h"
#include "ui/presence/JoinNotices.h"
#include "ui/presence/PointerTarget.h"
#include "ui/presence/Pointing.h"
#include "ui/presence/PresenceAnimation.h"
#include "ui/presence/PresenceSender.h"
#include "ui/presence/PresenceTracker.h"
#include "ui/presence/Presenting.h"
#include "ui/presence/second_screen/SecondScreen.h"
#include "ui/window/Banners.h"
#include "ui/window/RoleBanners.h"

namespace diorama {

class DockLayout;

class PresenceController : public QObject {
    Q_OBJECT

public:
    /// Adds its actions to the workspace's, so it comes before the menus.
    PresenceController(Workspace& workspace, QWidget& viewport, Banners& banners, DockLayout& docks);

    PresenceTracker& tracker() { return m_presenceTracker; }

private:
    void addActions(QWidget* window);
    void refreshBanners();
    std::optional<Banner> aboutPresenting();
    Choice choiceOf(const QString& text, const QString& actionId) const;

    Workspace& m_workspace;
    Banners& m_banners;
    PresenceTracker m_presenceTracker{m_workspace};
    PresenceAnimation m_others{m_workspace};
    Following m_following{m_presenceTracker};
    Presenting m_presenting{m_presenceTracker, m_following};
    Pointing m_pointing{m_presenceTracker};
    JoinNotices m_joinNotices{m_presenceTracker};
    PresenceSender m_presenceSender;
    SecondScreen m_secondScreen;
    PointerTarget m_aim;
    RoleBanners m_roleBanners{m_presenceTracker, m_banners};
    /// The presenter whose invitation has been turned down.
    PeerId m_declined{};
};

} // namespace diorama
