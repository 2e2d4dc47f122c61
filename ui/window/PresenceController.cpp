#include "ui/window/PresenceController.h"

#include "core/document/Preferences.h"
#include "ui/panels/notes/NoteDialog.h"
#include "ui/panels/notes/NotesPanel.h"
#include "ui/panels/people/PeoplePanel.h"
#include "ui/presence/WatchMode.h"
#include "ui/presence/second_screen/ScreenWindow.h"
#include "ui/window/docks/DockLayout.h"
#include "ui/workspace/Owners.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

#include <QAction>

namespace diorama {

PresenceController::PresenceController(Workspace& workspace, QWidget& viewport, Banners& banners,
                                       DockLayout& docks)
    : m_workspace(workspace), m_banners(banners), m_presenceSender(m_presenceTracker, *viewport.window()),
      m_secondScreen(m_presenceTracker, *viewport.window()), m_aim(viewport) {
    People* people = &workspace.people();
    people->setShowsMe(preferences().value("people/showsMe").toBool());
    connect(people, &People::showsMeChanged, this, [this, people] {
        preferences().setValue("people/showsMe", people->showsMe());
        m_workspace.actions().refresh();
    });
    connect(&m_presenceTracker, &PresenceTracker::otherPeersChanged, this,
            [this] { m_others.hear(m_presenceTracker.roomPresence().otherPeers()); });
    addActions(viewport.window());
    docks.addPanel(DockLayout::Place::UpperRight,
                   new PeoplePanel(m_presenceTracker, m_following, m_presenting), "people", tr("People"));
    docks.addPanel(DockLayout::Place::UpperRight, new NotesPanel(workspace, m_following), "notes",
                   tr("Notes"));

    connect(people, &People::watchingChanged, this, &PresenceController::refreshBanners);
    connect(people, &People::followedChanged, this, &PresenceController::refreshBanners);
    connect(&m_presenceTracker, &PresenceTracker::attendeesChanged, this,
            &PresenceController::refreshBanners);
    connect(&m_presenceTracker, &PresenceTracker::rulesChanged, this, &PresenceController::refreshBanners);
    connect(&m_presenting, &Presenting::changed, this, &PresenceController::refreshBanners);
    connect(&m_secondScreen, &SecondScreen::changed, this, &PresenceController::refreshBanners);
    refreshBanners();
}

void PresenceController::addActions(QWidget* window) {
    Actions& actions = m_workspace.actions();
    People* people = &m_workspace.people();
    actions.add({.id = "people.showMe",
                 .text = tr("Show Others What I Select and Where I Look"),
                 .group = {Menu::Room, 40},
                 .run = [people] { people->setShowsMe(!people->showsMe()); },
                 .isChecked = [people] { return people->showsMe(); }});
    provideWatching(m_presenceTracker);
    actions.add({"people.point", tr("Point Here"), {Menu::Room, 50}, "P", "point", [this] {
                     const QPointF middle = QRectF({}, m_workspace.view().camera().size()).center();
                     m_pointing.pointAt(m_workspace.picker().pointAt(m_aim.pointer().value_or(middle)));
                 }});
    actions.add({"add.note", tr("Note…"), {Menu::Add, 31}, "N", "note", [this, window] {
                     askForNote(m_workspace, spotForNote(m_workspace, m_aim.pointer()), window);
                 }});
}

void PresenceController::refreshBanners() {
    const Banner watching{
        Banner::Tone::Offer, tr("You are only watching."), {choiceOf(tr("Start Editing"), "people.watch")}};
    const bool watchesByChoice = m_workspace.people().isWatching() && !isHeldToWatching(m_workspace);
    m_banners.set("watching", watchesByChoice ? std::optional(watching) : std::nullopt);
    m_banners.set("presenting", aboutPresenting());
    const Banner screen{Banner::Tone::Offer,
                        m_secondScreen.describe(),
                        {choiceOf(tr("Previous"), "screen.previous"), choiceOf(tr("Next"), "screen.next"),
                         choiceOf(tr("My View"), "screen.myView"), choiceOf(tr("Close"), "screen.present")}};
    m_banners.set("screen", m_secondScreen.screen() ? std::optional(screen) : std::nullopt);
}

std::optional<Banner> PresenceController::aboutPresenting() {
    const PeerId presenter = m_presenting.presenter();
    m_declined = presenter == m_declined ? m_declined : PeerId{};
    if (const auto& rules = m_workspace.model().rules; rules && m_presenting.isMine()) {
        QList<Attendee> attendees = m_presenceTracker.attendees();
        const ScreenWindow* screen = m_secondScreen.screen();
        attendees.removeIf(
            [&](const Attendee& each) { return each.isSelf || (screen && each.peer == screen->peer()); });
        const QString text = tr("You are presenting. Following you: %1 of %2.")
                                 .arg(std::ranges::count(attendees, true, &Attendee::followsMe))
                                 .arg(attendees.size());
        // A banner keeps its choices for as long as its text, so none of them depends on the rules.
        return Banner{Banner::Tone::Offer, text, {choiceOf(tr("Stop"), "people.present")}};
    }
    if (m_presenting.isMine()) {
        const bool doWatch = m_presenting.areOthersAskedToWatch();
        return Banner{
            Banner::Tone::Offer,
            doWatch ? tr("You are presenting, and the others only watch.") : tr("You are presenting."),
            {choiceOf(doWatch ? tr("Let Them Edit") : tr("Let Others Only Watch"), "people.othersWatch"),
             choiceOf(tr("Stop"), "people.present")}};
    }
    if (presenter == m_declined || presenter == m_workspace.people().followed() ||
        !m_presenceTracker.find(presenter)) {
        return std::nullopt;
    }
    const auto decline = [this] {
        m_declined = m_presenting.presenter();
        refreshBanners();
    };
    return Banner{Banner::Tone::Offer,
                  tr("%1 is presenting.").arg(m_presenceTracker.nameOf(presenter)),
                  {choiceOf(tr("Follow"), "people.followPresenter"), {tr("Not Now"), decline}}};
}

Choice PresenceController::choiceOf(const QString& text, const QString& actionId) const {
    return {text, [action = m_workspace.actions().find(actionId)] { action->trigger(); }};
}

} // namespace diorama
