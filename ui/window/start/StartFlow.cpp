#include "ui/window/start/StartFlow.h"

#include "core/base/Text.h"
#include "ui/commands/file/Opening.h"
#include "ui/commands/room/JoinFlow.h"
#include "ui/dialogs/Questions.h"
#include "ui/window/docks/DockLayout.h"
#include "ui/window/start/StartScreen.h"
#include "ui/workspace/Document.h"

#include <QAction>
#include <QBoxLayout>
#include <QMainWindow>
#include <QStatusBar>

namespace diorama {
namespace {

const MenuGroup openingGroup{Menu::File, 10};

/// The others only help, or lead to another scene. If one of those is cancelled, the screen is still there.
bool needsTheScene(const MenuGroup& group) {
    return group.menu != Menu::Help && group != openingGroup && group != MenuGroup{Menu::Room, 10};
}

} // namespace

StartFlow::StartFlow(QMainWindow& window, Document& document, Saving& saving, Opening& opening,
                     DockLayout& docks, QWidget& viewport)
    : m_window(window), m_document(document), m_saving(saving), m_opening(opening), m_docks(docks),
      m_viewport(viewport) {
    Workspace& workspace = document.workspace();
    workspace.actions().add(
        {"file.start", Text::tr("Start Screen"), openingGroup, "", "", [this] { show(); }});
    connect(&workspace, &Workspace::modelSwapped, this, &StartFlow::dismiss);
    connect(&opening, &Opening::openedInPlace, this, &StartFlow::dismiss);
    connect(&workspace.actions(), &Actions::aboutToRun, this, [this](const MenuGroup& group) {
        if (needsTheScene(group)) {
            dismiss();
        }
    });
}

void StartFlow::show() {
    if (m_screen) {
        return;
    }
    m_screen = new StartScreen;
    listen();
    m_hasHiddenPanels = m_docks.setPanelsAside();
    m_viewport.hide();
    // Its hints are about the viewport.
    m_window.statusBar()->hide();
    static_cast<QBoxLayout*>(m_viewport.parentWidget()->layout())->addWidget(m_screen, 1);
    m_screen->show();
    m_screen->setFocus();
}

void StartFlow::listen() {
    // Each is queued, since it may wait in a dialog, and the screen may go meanwhile.
    const auto on = [this](auto signal, auto act) {
        connect(m_screen, signal, this, act, Qt::QueuedConnection);
    };
    on(&StartScreen::dismissed, [this] { dismiss(); });
    on(&StartScreen::actionChosen,
       [this](const QString& id) { m_document.workspace().actions().find(id)->trigger(); });
    on(&StartScreen::fileChosen, [this](const QString& path) { m_opening.open(path); });
    on(&StartScreen::templateChosen, [this](const SceneTemplate& chosen) {
        if (const Result<Destination> destination = chosen.destination()) {
            m_opening.enter(*destination);
        } else {
            tell(&m_window, Opening::tr("The file could not be opened"), destination.error());
        }
    });
    on(&StartScreen::nearbyRoomChosen, [this](const NearbyRoom& room) {
        (new JoinFlow(Purpose::Join, m_document, m_saving, &m_window))->dialog().chooseNearby(room);
    });
    on(&StartScreen::recentRoomChosen, [this](const RoomAddress& room) {
        if (room == m_document.connection().room()) {
            dismiss();
        } else {
            (new JoinFlow(Purpose::Join, m_document, m_saving, &m_window))
                ->dialog()
                .submitLink(room.toString());
        }
    });
}

void StartFlow::dismiss() {
    if (!m_screen) {
        return;
    }
    m_screen->disconnect(this);
    m_screen->hide();
    std::exchange(m_screen, nullptr)->deleteLater();
    // If Show Panels has just been ticked, it is about to bring them back itself.
    if (m_hasHiddenPanels && !m_document.workspace().actions().find("window.panels")->isChecked()) {
        m_docks.bringPanelsBack();
    }
    m_viewport.show();
    m_window.statusBar()->show();
    // The command that has dismissed it may need the view's size.
    m_window.layout()->activate();
    m_viewport.parentWidget()->layout()->activate();
    m_viewport.setFocus();
}

} // namespace diorama
