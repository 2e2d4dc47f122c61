#include "ui/window/parts/Together.h"

#include "ui/people/PeoplePanel.h"
#include "ui/people/Watching.h"
#include "ui/people/notes/NoteDialog.h"
#include "ui/people/notes/NotesPanel.h"
#include "ui/window/Preferences.h"
#include "ui/window/parts/Sidebars.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

#include <QAction>

namespace diorama {

Together::Together(Workspace& workspace, QWidget& viewport, Banners& banners, Sidebars& sidebars)
    : m_workspace(workspace), m_banners(banners), m_showing(m_gathering, *viewport.window()),
      m_projector(m_gathering, *viewport.window()), m_aim(viewport) {
    People* people = &workspace.people();
    people->setShowsMe(preferences().value("people/showsMe").toBool());
    connect(people, &People::showsMeChanged, this, [this, people] {
        preferences().setValue("people/showsMe", people->showsMe());
        m_workspace.actions().refresh();
    });
    connect(&m_gathering, &Gathering::companionsChanged, this,
            [this] { m_others.hear(m_gathering.company().companions()); });
    addActions(viewport.window());
    sidebars.addPanel(Sidebars::Place::Right, new PeoplePanel(m_gathering, m_following, m_presenting),
                      "people", tr("People"));
    sidebars.addPanel(Sidebars::Place::Right, new NotesPanel(workspace, m_following), "notes", tr("Notes"));

    connect(people, &People::watchingChanged, this, &Together::refreshBanners);
    connect(people, &People::followedChanged, this, &Together::refreshBanners);
    connect(&m_presenting, &Presenting::changed, this, &Together::refreshBanners);
    connect(&m_projector, &Projector::changed, this, &Together::refreshBanners);
    refreshBanners();
}

void Together::addActions(QWidget* window) {
    Actions& actions = m_workspace.actions();
    People* people = &m_workspace.people();
    actions.add({.id = "people.showMe",
                 .text = tr("Show Others What I Select and Where I Look"),
                 .group = {Menu::Room, 40},
                 .run = [people] { people->setShowsMe(!people->showsMe()); },
                 .isChecked = [people] { return people->showsMe(); }});
    provideWatching(m_gathering);
    actions.add({"people.point", tr("Point Here"), {Menu::Room, 50}, "P", "point", [this] {
                     const QPointF middle = QRectF({}, m_workspace.camera().size()).center();
                     m_pointing.pointAt(m_workspace.picker().pointAt(m_aim.pointer().value_or(middle)));
                 }});
    actions.add({"add.note", tr("Note…"), {Menu::Add, 31}, "N", "note", [this, window] {
                     askForNote(m_workspace, spotForNote(m_workspace, m_aim.pointer()), window);
                 }});
}

void Together::refreshBanners() {
    const Banner watching{
        Banner::Tone::Offer, tr("You are only watching."), {choiceOf(tr("Start Editing"), "people.watch")}};
    m_banners.set("watching", m_workspace.people().isWatching() ? std::optional(watching) : std::nullopt);
    m_banners.set("presenting", aboutPresenting());
    const Banner screen{Banner::Tone::Offer,
                        m_projector.describe(),
                        {choiceOf(tr("Previous"), "screen.previous"), choiceOf(tr("Next"), "screen.next"),
                         choiceOf(tr("My View"), "screen.myView"), choiceOf(tr("Close"), "screen.present")}};
    m_banners.set("screen", m_projector.screen() ? std::optional(screen) : std::nullopt);
}

std::optional<Banner> Together::aboutPresenting() {
    const PeerId presenter = m_presenting.presenter();
    m_declined = presenter == m_declined ? m_declined : PeerId{};
    if (m_presenting.isMine()) {
        const bool doWatch = m_presenting.areOthersAskedToWatch();
        return Banner{
            Banner::Tone::Offer,
            doWatch ? tr("You are presenting, and the others only watch.") : tr("You are presenting."),
            {choiceOf(doWatch ? tr("Let Them Edit") : tr("Let Others Only Watch"), "people.othersWatch"),
             choiceOf(tr("Stop"), "people.present")}};
    }
    if (presenter == m_declined || presenter == m_workspace.people().followed()) {
        return std::nullopt;
    }
    const auto decline = [this] {
        m_declined = m_presenting.presenter();
        refreshBanners();
    };
    return Banner{Banner::Tone::Offer,
                  tr("%1 is presenting.").arg(m_gathering.nameOf(presenter)),
                  {choiceOf(tr("Follow"), "people.followPresenter"), {tr("Not Now"), decline}}};
}

Choice Together::choiceOf(const QString& text, const QString& actionId) const {
    return {text, [action = m_workspace.actions().find(actionId)] { action->trigger(); }};
}

} // namespace diorama
