#include "ui/window/MainWindow.h"

#include "core/document/Preferences.h"
#include "ui/commands/ToolDialogCommands.h"
#include "ui/commands/file/FileCommands.h"
#include "ui/commands/help/HelpCommands.h"
#include "ui/commands/owners/OwnerCommands.h"
#include "ui/commands/prefabs/PrefabActions.h"
#include "ui/commands/room/JoinFlow.h"
#include "ui/commands/room/RoomCommands.h"
#include "ui/commands/types/TypeActions.h"
#include "ui/commands/window/WindowCommands.h"
#include "ui/dialogs/Questions.h"
#include "ui/help/ManualWindow.h"
#include "ui/import_export/ExportOnSaveMenu.h"
#include "ui/import_export/ImportExport.h"
#include "ui/import_export/TaskBar.h"
#include "ui/panels/library/LibraryPanel.h"
#include "ui/panels/materials/MaterialsPanel.h"
#include "ui/panels/prefabs/PrefabsPanel.h"
#include "ui/panels/types/TypesPanel.h"
#include "ui/viewport/Viewport.h"
#include "ui/widgets/fields/TextField.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/window/HidingMenu.h"
#include "ui/window/JoinRequests.h"
#include "ui/window/Menus.h"
#include "ui/window/PresenceController.h"
#include "ui/window/ProblemIndicator.h"
#include "ui/window/ReadNotes.h"
#include "ui/window/RoomIndicator.h"
#include "ui/window/RoomListing.h"
#include "ui/window/SceneMemory.h"
#include "ui/window/ScenePanels.h"
#include "ui/window/StatusLine.h"
#include "ui/window/Toast.h"
#include "ui/window/ToolBar.h"
#include "ui/window/docks/DockLayout.h"
#include "ui/window/history/ComingBack.h"
#include "ui/window/history/PastBar.h"
#include "ui/window/land/BrushBar.h"
#include "ui/window/prefabs/Breadcrumb.h"
#include "ui/window/prefabs/ProblemBanners.h"
#include "ui/window/start/StartFlow.h"
#include "ui/workspace/past/PastView.h"

#include <QAction>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QPushButton>
#include <QScreen>
#include <QToolBar>

namespace diorama {
namespace {

QPushButton* makeInviteButton(Document& document) {
    auto* button = new QPushButton(MainWindow::tr("Invite"));
    setRole(button, Role::Primary);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, &document, [&document] {
        const bool hasLink = document.connection().room().isLink();
        document.workspace().actions().find(hasLink ? "room.copyLink" : "room.host")->trigger();
    });
    return button;
}

void addManualActions(Actions& actions, QWidget& window) {
    const MenuGroup group{Menu::Help, 1};
    actions.add({"help.manual", MainWindow::tr("Manual"), group, "F1", "manual",
                 [&window] { ManualWindow::present(window); }});
    actions.add({"help.tutorial", MainWindow::tr("Tutorial"), group, "", "",
                 [&window] { ManualWindow::present(window, "docs/tutorial.md"); }});
}

} // namespace

MainWindow::MainWindow(const Destination& destination, const QString& personName)
    : m_document(destination, personName), m_sceneActions(m_document.workspace()),
      m_tools(m_document.workspace()), m_landTools(m_document.workspace(), m_tools),
      m_requests(new JoinRequests), m_banners(new Banners),
      m_viewport(new Viewport(m_document.workspace(), m_tools)), m_saving(m_document, this),
      m_opening(m_document, m_saving, this), m_offers(m_document, m_opening, *m_banners),
      m_alerts(m_document, *m_banners) {
    Workspace& workspace = m_document.workspace();
    setCentralWidget(makeStage());
    m_docks = std::make_unique<DockLayout>(*this, workspace.actions());
    addScenePanels(*m_docks, m_document);
    addCommands();
    m_importExport =
        std::make_unique<ImportExport>(workspace, this, m_viewport, [this](const QString& suffix) {
            return suggestedPath(m_document, suffix);
        });
    m_memory = std::make_unique<SceneMemory>(m_document, m_importExport->exports());
    connect(&m_saving, &Saving::saved, m_memory.get(), &SceneMemory::exportSaved);
    m_saving.setTasks(tasks());
    m_saving.setExports(m_importExport->exports());
    m_docks->addPanel(DockLayout::Place::LowerLeft, new LibraryPanel(m_importExport->context(), m_tools),
                      "library", tr("Library"));
    m_presence = std::make_unique<PresenceController>(workspace, *m_viewport, *m_banners, *m_docks);
    m_docks->addPanel(DockLayout::Place::LowerLeft, new PrefabsPanel(workspace, m_tools, *m_viewport),
                      "prefabs", tr("Prefabs"));
    new ProblemBanners(workspace, *m_banners);
    m_docks->addPanel(DockLayout::Place::LowerLeft,
                      new MaterialsPanel(m_importExport->context(), m_tools, m_viewport), "materials",
                      tr("Materials"));
    m_docks->addPanel(DockLayout::Place::LowerLeft, new TypesPanel(workspace), "types", tr("Types"));
    m_listing = std::make_unique<RoomListing>(m_document, m_presence->tracker(), *m_requests);
    m_comingBack = std::make_unique<ComingBack>(m_document, *m_banners);
    m_readNotes = std::make_unique<ReadNotes>(workspace);
    m_start = std::make_unique<StartFlow>(*this, m_document, m_saving, m_opening, *m_docks, *m_viewport);
    addBars();
    rememberSettings();
    keepFilesOutOfThePast();

    workspace.notices().setConfirm([this](const QString& question, const QString& yes) {
        return confirm(this, tr("Are you sure?"), question, yes);
    });
    connect(&workspace.actions(), &Actions::aboutToRun, this, [this](const MenuGroup& group) {
        // A command goes by what the fields show. But the view is also framed unasked, as when an import
        // lands.
        if (group.menu != Menu::View) {
            finishTyping(*this);
        }
    });
    connect(&m_tools, &ToolController::contextMenuRequested, this, [this](QPoint position) {
        popUpContextMenu(m_document.workspace(), *m_viewport, position, this);
    });
    connect(&m_document, &Document::changed, this, &MainWindow::refresh);
    refresh();
    m_viewport->setFocus();
}

MainWindow::~MainWindow() {
    // They use the members, which go before Qt would delete them.
    m_start.reset();
    m_docks.reset();
    while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly)) {
        delete child;
    }
}

TaskQueue& MainWindow::tasks() {
    return m_importExport->tasks();
}

QWidget* MainWindow::makeStage() {
    auto* stage = new QWidget;
    stage->setFocusProxy(m_viewport);
    stage->setMinimumWidth(320);
    auto* column = new QVBoxLayout(stage);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_requests);
    column->addWidget(m_banners);
    column->addWidget(new PastBar(m_document.workspace(), stage));
    column->addWidget(new Breadcrumb(m_document.workspace(), *this, stage));
    column->addWidget(new BrushBar(m_document.workspace(), m_landTools, stage));
    column->addWidget(m_viewport, 1);
    return stage;
}

void MainWindow::addCommands() {
    Workspace& workspace = m_document.workspace();
    addFileActions(m_document, m_saving, m_opening, this);
    addRoomActions(m_document, m_saving, m_opening, this);
    addOwnerActions(workspace, this);
    addToolDialogActions(workspace, this);
    addPrefabActions(workspace, this);
    addTypeActions(workspace, this);
    addPopUpActions(workspace, *m_viewport, this);
    addWindowActions(m_document, this);
    addManualActions(workspace.actions(), *this);
    addHelpActions(workspace.actions(), this);
}

void MainWindow::addBars() {
    Actions& actions = m_document.workspace().actions();
    // It adds its panel, whose action belongs in the Window menu.
    QWidget* problems = makeProblemIndicator(*m_docks, m_document);
    buildMenuBar(*this, actions);
    listTypesInAddMenu(*menuBar()->actions().at(int(Menu::Add))->menu(), m_document.workspace());
    listTypesInObjectMenu(*menuBar()->actions().at(int(Menu::Object))->menu(), m_document.workspace());
    QMenu* fileMenu = menuBar()->actions().first()->menu();
    fileMenu->insertMenu(actions.find("file.start"), m_opening.makeRecentMenu());
    fileMenu->insertMenu(actions.find("file.exportHeights"),
                         makeExportOnSaveMenu(m_importExport->exports(), this));
    connect(&m_document.workspace().view(), &ViewState::settingsChanged, menuBar(),
            [this, &actions] { freeMnemonics(*menuBar(), actions); });
    listTypesInHidingMenu(m_document.workspace());
    addToolBar(
        makeToolBar(m_document.workspace(), {new RoomIndicator(m_document), makeInviteButton(m_document)}));
    auto* status = new StatusLine(m_document);
    connect(status, &StatusLine::joiningCancelled, &m_opening, &Opening::leaveRoom);
    status->insertPermanentWidget(1, new TaskBar(tasks(), this));
    status->addPermanentWidget(problems);
    setStatusBar(status);
    connect(&m_document.workspace().notices(), &Notices::posted, new Toast(m_viewport->parentWidget()),
            &Toast::announce);
}

void MainWindow::rememberSettings() {
    Workspace& workspace = m_document.workspace();
    workspace.view().setSettings(Settings::load(preferences()));
    connect(&workspace.view(), &ViewState::settingsChanged, this, [&workspace] {
        QSettings store = preferences();
        workspace.view().settings().save(store);
    });
    if (!restoreGeometry(preferences().value("layout/window").toByteArray())) {
        resize(QSize(1360, 840).boundedTo(screen()->availableSize() * 0.95));
    }
}

/// What is written must be what is seen, and an import must land in the present.
void MainWindow::keepFilesOutOfThePast() {
    Workspace& workspace = m_document.workspace();
    const auto comeBack = [&workspace] {
        if (workspace.pastView().isShowing()) {
            workspace.pastView().end();
            workspace.notices().post({tr("You are back in the present.")});
        }
    };
    connect(&workspace.actions(), &Actions::aboutToRun, this, [comeBack](const MenuGroup& group) {
        if (group.menu == Menu::File) {
            comeBack();
        }
    });
    connect(&tasks(), &TaskQueue::changed, this, [this, comeBack, wasImporting = false]() mutable {
        if (std::exchange(wasImporting, tasks().isImporting())) {
            comeBack();
        }
    });
}

void MainWindow::refresh() {
    const RoomConnection& connection = m_document.connection();
    QString title = m_document.title() + (connection.isModified() ? "*" : "");
    if (!connection.room().isPrivate() && !connection.file().path().isEmpty()) {
        title = tr("%1 in %2").arg(title, connection.room().name());
    }
    if (!connection.session().isReady()) {
        title =
            connection.room().isPrivate() ? tr("Opening…") : tr("Joining %1…").arg(connection.room().name());
    }
    // Qt would take the brackets for its own mark of a modified window.
    setWindowTitle(title.replace("[*]", "[*][*]") + " — Diorama");
    m_document.workspace().actions().refresh();
}

void MainWindow::showStartScreen() {
    m_start->show();
}

void MainWindow::offerToJoin(const QString& link) {
    new JoinFlow(Purpose::Join, m_document, m_saving, this, link);
}

void MainWindow::closeUnasked() {
    finishTyping(*this);
    m_document.session().leave(Unsaved::Keep);
    m_document.session().cutHandoverShort();
    m_mayClose = true;
    close();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (m_mayClose) {
        preferences().setValue("layout/window", saveGeometry());
        m_docks->save();
        return;
    }
    event->ignore();
    m_saving.whenFreeToLeave([this] {
        m_mayClose = true;
        QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
    });
}

void MainWindow::changeEvent(QEvent* event) {
    // Nothing tells of a change to a file on a network drive.
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        m_document.file().inspect();
    }
    QMainWindow::changeEvent(event);
}

} // namespace diorama
