// The banners of a room with owners: why one only watches, who asks to edit, and that the others watch.
#pragma once

#include "ui/presence/PresenceTracker.h"
#include "ui/window/Banners.h"

#include <set>

namespace diorama {

class RoleBanners : public QObject {
    Q_OBJECT

public:
    /// The workspace must have the actions `people.othersWatch` and `room.leave`.
    RoleBanners(PresenceTracker& presenceTracker, Banners& banners);

private:
    void refresh();
    void tellOfNewRole();
    std::optional<Banner> aboutOwnRole() const;
    std::optional<Banner> aboutRequests();
    std::optional<Banner> aboutOthers() const;
    Choice triggering(const QString& text, const QString& actionId) const;

    PresenceTracker& m_presenceTracker;
    Workspace& m_workspace;
    Banners& m_banners;
    std::optional<RoomRole> m_role;
    /// Those whose request has been put off, for as long as it stands.
    std::set<PeerId> m_putOff;
};

} // namespace diorama
