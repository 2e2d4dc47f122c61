// A window's share of the room's life: it puts the parts of ui/people together, with their panels and
// banners.
#pragma once

#include "ui/people/Aim.h"
#include "ui/people/Comings.h"
#include "ui/people/Following.h"
#include "ui/people/Gathering.h"
#include "ui/people/Pointing.h"
#include "ui/people/Presenting.h"
#include "ui/people/live/LiveOthers.h"
#include "ui/people/live/Showing.h"
#include "ui/people/screen/Projector.h"
#include "ui/window/parts/Banners.h"

namespace diorama {

class Sidebars;

class Together : public QObject {
    Q_OBJECT

public:
    /// Adds its actions to the workspace's, so it comes before the menus.
    Together(Workspace& workspace, QWidget& viewport, Banners& banners, Sidebars& sidebars);

private:
    void addActions(QWidget* window);
    void refreshBanners();
    std::optional<Banner> aboutPresenting();
    Choice choiceOf(const QString& text, const QString& actionId) const;

    Workspace& m_workspace;
    Banners& m_banners;
    Gathering m_gathering{m_workspace};
    LiveOthers m_others{m_workspace};
    Following m_following{m_gathering};
    Presenting m_presenting{m_gathering, m_following};
    Pointing m_pointing{m_gathering};
    Comings m_comings{m_gathering};
    Showing m_showing;
    Projector m_projector;
    Aim m_aim;
    /// The presenter whose invitation has been turned down.
    PeerId m_declined{};
};

} // namespace diorama
