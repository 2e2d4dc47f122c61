#include "ui/presence/Presenting.h"

#include "core/session/Governing.h"
#include "core/session/Session.h"
#include "core/session/presence/Attendance.h"
#include "ui/presence/Following.h"
#include "ui/presence/PresenceTracker.h"
#include "ui/workspace/Owners.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

/// A presenter is missing for a moment whenever one of the two windows rejoins.
constexpr std::chrono::seconds presenterTimeout{2};

} // namespace

Presenting::Presenting(PresenceTracker& presenceTracker, Following& following)
    : m_presenceTracker(presenceTracker), m_following(following) {
    People* people = &presenceTracker.workspace().people();
    m_timeout.setSingleShot(true);
    m_timeout.callOnTimeout(this, [this] { readBoard(false); });
    connect(&presenceTracker, &PresenceTracker::boardChanged, this, [this] { readBoard(true); });
    connect(&presenceTracker, &PresenceTracker::attendeesChanged, this, [this] { readBoard(true); });
    connect(&presenceTracker, &PresenceTracker::entered, this, [this] { m_isAsked = m_isTurned = false; });
    connect(people, &People::showsMeChanged, this, [this, people] {
        if (!people->showsMe()) {
            stop();
        }
    });
    connect(people, &People::watchingChanged, this, [this, people] {
        m_isTurned = m_isTurned && people->isWatching();
        if (people->isWatching() && isMine()) {
            askToWatch(false);
        }
    });
    addActions();
}

bool Presenting::isMine() const {
    return m_presenter == m_presenceTracker.session().peer();
}

void Presenting::addActions() {
    Workspace& workspace = m_presenceTracker.workspace();
    const MenuGroup group{Menu::Room, 50};
    workspace.actions().add({.id = "people.present",
                             .text = tr("Present"),
                             .group = group,
                             .icon = "present",
                             .run = [this] { isMine() ? stop() : start(); },
                             .isEnabled =
                                 [this] {
                                     return m_presenceTracker.session().isReady() &&
                                            m_presenceTracker.roomPresence().mayWrite(presenterKey);
                                 },
                             .isChecked = [this] { return isMine(); }});
    workspace.actions().add({.id = "people.othersWatch",
                             .text = tr("Let the Others Only Watch"),
                             .group = group,
                             .run = [this] { toggleOthersWatching(); },
                             .isEnabled =
                                 [this, &workspace] {
                                     return (workspace.model().rules ? ownsRoom(workspace) : isMine()) &&
                                            !workspace.people().isWatching();
                                 },
                             .isChecked =
                                 [this, &workspace] {
                                     const RulesRef& rules = workspace.model().rules;
                                     return rules ? rules->doOthersWatch() : isMine() && m_asksToWatch;
                                 }});
    workspace.actions().add({.id = "people.followPresenter",
                             .text = tr("Follow the Presenter"),
                             .group = group,
                             .shortcuts = "Shift+P",
                             .icon = "follow",
                             .run = [this] { m_following.follow(m_presenter); },
                             .isEnabled = [this] { return m_presenter != PeerId{} && !isMine(); }});
    connect(this, &Presenting::changed, &workspace.actions(), qOverload<>(&Actions::refresh));
}

void Presenting::start() {
    Workspace& workspace = m_presenceTracker.workspace();
    if (workspace.people().showsMe() ||
        workspace.notices().confirm(tr("Presenting turns on “Show others what I select and where I look”."),
                                    tr("Present"))) {
        workspace.people().setShowsMe(true);
        m_following.stop();
        askToWatch(false);
        m_presenceTracker.setBoardText(presenterKey, toHex(m_presenceTracker.session().peer()));
    }
}

void Presenting::stop() {
    if (isMine()) {
        m_presenceTracker.setBoardText(presenterKey, {});
        askToWatch(false);
    }
}

void Presenting::toggleOthersWatching() {
    Workspace& workspace = m_presenceTracker.workspace();
    if (const RulesRef rules = workspace.draft().rules) {
        workspace.submitOrTell(
            switchingRule(workspace.shared(), Ruling::Topic::OthersWatch, !rules->doOthersWatch()));
    } else {
        askToWatch(!m_asksToWatch);
    }
}

void Presenting::askToWatch(bool asks) {
    if (m_presenceTracker.session().role()) {
        return;
    }
    m_presenceTracker.setBoardText(onlyEditorKey,
                                   asks ? toHex(m_presenceTracker.session().peer()) : QString());
}

void Presenting::readBoard(bool waitsForMissing) {
    const QString named = m_presenceTracker.boardText(presenterKey);
    PeerId presenter = fromHex<PeerId>(named).value_or(PeerId{});
    if (presenter == PeerId{} || m_presenceTracker.find(presenter)) {
        m_timeout.stop();
    } else if (presenter == m_presenter && m_presenceTracker.isRegrouping()) {
        return;
    } else if (presenter == m_presenter && waitsForMissing) {
        if (!m_timeout.isActive()) {
            m_timeout.start(presenterTimeout);
        }
        return;
    } else {
        presenter = {};
    }
    const bool asksToWatch = presenter != PeerId{} && !m_presenceTracker.session().role() &&
                             m_presenceTracker.boardText(onlyEditorKey) == named;
    if (presenter == m_presenter && asksToWatch == m_asksToWatch) {
        return;
    }
    if (presenter != m_presenter && m_presenter == m_presenceTracker.workspace().people().followed()) {
        m_following.stop();
    }
    m_presenter = presenter;
    m_asksToWatch = asksToWatch;
    comply(asksToWatch && !isMine());
    emit changed();
}

void Presenting::comply(bool isAsked) {
    if (std::exchange(m_isAsked, isAsked) == isAsked) {
        return;
    }
    Workspace& workspace = m_presenceTracker.workspace();
    if (isAsked && !workspace.people().isWatching()) {
        m_isTurned = true;
        m_presenceTracker.session().setWatching(true);
        workspace.notices().post(
            {tr("%1 has asked everyone to watch.").arg(m_presenceTracker.nameOf(m_presenter))});
    } else if (!isAsked && std::exchange(m_isTurned, false)) {
        m_presenceTracker.session().setWatching(false);
        workspace.notices().post({tr("You can edit again.")});
    }
}

} // namespace diorama
