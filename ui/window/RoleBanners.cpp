#include "ui/window/RoleBanners.h"

#include "core/session/Governing.h"
#include "ui/workspace/Owners.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

#include <QAction>

namespace diorama {

RoleBanners::RoleBanners(PresenceTracker& presenceTracker, Banners& banners)
    : m_presenceTracker(presenceTracker), m_workspace(presenceTracker.workspace()), m_banners(banners) {
    connect(&presenceTracker, &PresenceTracker::entered, this, [this] { m_role.reset(); });
    connect(&presenceTracker, &PresenceTracker::rulesChanged, this, &RoleBanners::tellOfNewRole);
    connect(&presenceTracker, &PresenceTracker::rulesChanged, this, &RoleBanners::refresh);
    connect(&presenceTracker, &PresenceTracker::attendeesChanged, this, &RoleBanners::refresh);
    connect(&m_workspace.people(), &People::asksToEditChanged, this, &RoleBanners::refresh);
}

void RoleBanners::refresh() {
    m_banners.set("role", aboutOwnRole());
    m_banners.set("requests", aboutRequests());
    m_banners.set("othersWatch", aboutOthers());
}

void RoleBanners::tellOfNewRole() {
    const std::optional<RoomRole> role = m_workspace.shared().role();
    const std::optional<RoomRole> before = std::exchange(m_role, role);
    if (role != RoomRole::Watcher) {
        m_workspace.people().setAsksToEdit(false);
    }
    if (!before || role == before || isHeldToWatching(m_workspace)) {
        return;
    }
    m_workspace.notices().post({role == RoomRole::Owner     ? tr("You are an owner of this room now.")
                                : before == RoomRole::Owner ? tr("You are no longer an owner of this room.")
                                                            : tr("You can edit now.")});
}

std::optional<Banner> RoleBanners::aboutOwnRole() const {
    if (!isHeldToWatching(m_workspace)) {
        return std::nullopt;
    }
    if (m_workspace.shared().role() == RoomRole::Removed) {
        return Banner{Banner::Tone::Warning,
                      tr("An owner has removed you from this room. You keep the scene as it was."),
                      {triggering(tr("Go On with a Copy"), "room.leave")}};
    }
    People* people = &m_workspace.people();
    if (people->asksToEdit()) {
        return Banner{Banner::Tone::Offer,
                      tr("You are a watcher, and have asked the owners to let you edit."),
                      {{tr("Never Mind"), [people] { people->setAsksToEdit(false); }}}};
    }
    return Banner{Banner::Tone::Offer,
                  m_workspace.model().rules->mayWatchersLeaveNotes()
                      ? tr("You are a watcher in this room. You can leave notes.")
                      : tr("You are a watcher in this room."),
                  {{tr("Ask to Edit"), [people] { people->setAsksToEdit(true); }}}};
}

std::optional<Banner> RoleBanners::aboutRequests() {
    QList<Attendee> asking = m_presenceTracker.attendees();
    asking.removeIf([](const Attendee& attendee) { return !attendee.asksToEdit; });
    std::erase_if(m_putOff,
                  [&](PeerId peer) { return std::ranges::count(asking, peer, &Attendee::peer) == 0; });
    asking.removeIf([this](const Attendee& attendee) { return m_putOff.contains(attendee.peer); });
    if (asking.isEmpty() || !ownsRoom(m_workspace)) {
        return std::nullopt;
    }
    const Attendee first = asking.first();
    const QString text = tr("%1 asks to edit.").arg(shownName(first.person));
    const auto grant = [this, first] {
        m_workspace.submitOrTell(givingRole(m_workspace.shared(), first.key, RoomRole::Editor));
    };
    const auto putOff = [this, first] {
        m_putOff.insert(first.peer);
        refresh();
    };
    return Banner{Banner::Tone::Offer,
                  asking.size() == 1
                      ? text
                      : QString(text + u' ' + tr("%n more waiting.", nullptr, int(asking.size() - 1))),
                  {{tr("Let Them Edit"), grant}, {tr("Not Now"), putOff}}};
}

std::optional<Banner> RoleBanners::aboutOthers() const {
    if (!ownsRoom(m_workspace) || !m_workspace.model().rules->doOthersWatch()) {
        return std::nullopt;
    }
    const auto editors = std::ranges::count(m_presenceTracker.attendees(), RoomRole::Editor, &Attendee::role);
    return Banner{Banner::Tone::Offer,
                  editors == 0 ? tr("The others only watch.")
                               : tr("The others only watch, but for %n whom an owner has let edit.", nullptr,
                                    int(editors)),
                  {triggering(tr("Let Everyone Edit"), "people.othersWatch")}};
}

Choice RoleBanners::triggering(const QString& text, const QString& actionId) const {
    return {text, [action = m_workspace.actions().find(actionId)] { action->trigger(); }};
}

} // namespace diorama
