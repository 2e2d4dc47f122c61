#include "ui/panels/library/LibraryPanel.h"

#include "core/library/KitScales.h"
#include "core/library/index/FolderList.h"
#include "ui/import_export/LibraryFileCommands.h"
#include "ui/panels/library/LibraryGridView.h"
#include "ui/panels/library/LibraryWords.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/widgets/theme/Theme.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolButton>

namespace diorama {
namespace {

QStringList droppedFolders(const QMimeData& data) {
    QStringList folders;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile() && QFileInfo(url.toLocalFile()).isDir()) {
            folders.append(url.toLocalFile());
        }
    }
    return folders;
}

QLabel* quietParagraph() {
    QLabel* label = plainLabel();
    setRole(label, Role::Quiet);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

} // namespace

LibraryPanel::LibraryPanel(ImportExportContext& context, ToolController& tools)
    : m_context(context),
      m_visibility(*context.window, [this](Visibility visibility) { m_library.setVisibility(visibility); }),
      m_placement(context, tools), m_scaling(context),
      m_search(new SearchField(tr("Find a model"), [this](QKeyEvent& key) { steer(key); })),
      m_view(new LibraryGridView(m_list)), m_pages(new QStackedWidget) {
    addActions();
    QToolButton* folders = iconButton("open", tr("Folders"));
    folders->setPopupMode(QToolButton::InstantPopup);
    folders->setMenu(new QMenu(folders));
    connect(folders->menu(), &QMenu::aboutToShow, this,
            [this, folders] { fillFolderMenu(*folders->menu()); });
    m_pages->addWidget(m_view);
    m_pages->addWidget(makeEmptyPage());
    layOutPanel(*this, {m_search, folders}, *m_pages)->addWidget(makeFooter());
    setFocusProxy(m_search);
    setAcceptDrops(true);

    // While the keeper works, tiles that moved more often would be hard to hit.
    m_refreshRest.setSingleShot(true);
    m_refreshRest.setInterval(std::chrono::milliseconds(500));
    connect(&m_refreshRest, &QTimer::timeout, this, &LibraryPanel::follow);
    connect(&m_library, &Library::changed, this, &LibraryPanel::follow);
    connect(m_search, &QLineEdit::textChanged, &m_list, &LibraryListModel::search);
    connect(&m_list, &LibraryListModel::found, this, &LibraryPanel::showState);
    connect(&m_list, &LibraryListModel::foundDamage, &m_library, &Library::checkIndex);
    connect(m_view, &LibraryGridView::stampRequested, &m_placement, &LibraryPlacement::stamp);
    connect(m_view, &LibraryGridView::addRequested, &m_placement, &LibraryPlacement::add);
    connect(m_view, &LibraryGridView::menuRequested, this, &LibraryPanel::popUpModelMenu);
    connect(&m_placement, &LibraryPlacement::picked, m_view, &LibraryGridView::setPicked);
    connect(&m_scaling, &KitScaling::changed, &m_placement, &LibraryPlacement::renewStamp);
    context.texturesChosen = [self = QPointer(this)] {
        if (self) {
            self->m_placement.renewStamp();
            self->m_library.rescan();
        }
    };
}

LibraryPanel::~LibraryPanel() {
    // It uses the shelf, which goes before Qt would delete it.
    delete m_view;
}

void LibraryPanel::addFolder(const QString& path) {
    if (const Result<> added = m_library.addFolder(path); !added) {
        m_context.workspace.notices().post({added.error()});
    } else {
        m_newFolders.append(listedNameOf(path));
    }
    showState();
}

void LibraryPanel::addActions() {
    addLibraryFileActions(m_context, listedFolders);
    Actions& actions = m_context.workspace.actions();
    const MenuGroup group{Menu::File, 35, tr("Model Library")};
    actions.add({"library.addFolder", tr("Add a Folder of Models…"), group, "", "add", [this, &actions] {
                     const QString path = QFileDialog::getExistingDirectory(
                         m_context.window, tr("Add a Folder of Models"), m_context.folder);
                     if (!path.isEmpty()) {
                         addFolder(path);
                         if (QAction* reveal = actions.find("panel.library")) {
                             reveal->trigger();
                         }
                     }
                 }});
    actions.add({"library.rescan", tr("Look for Changed Models"), group, "", "reset", [this] {
                     m_library.rescan();
                     showState();
                 }});
    // Reading the setting touches the disk, and actions are asked at each move of the camera.
    const auto takesOver = std::make_shared<bool>(takesOverFromHiddenKeeper());
    actions.add({.id = "library.takeOver",
                 .text = tr("Take Over Scanning from Hidden Windows"),
                 .group = group,
                 .run = [takesOver] { setTakesOverFromHiddenKeeper(*takesOver = !*takesOver); },
                 .isChecked = [takesOver] { return *takesOver; }});
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [takesOver, &actions] {
        *takesOver = takesOverFromHiddenKeeper();
        actions.refresh();
    });
}

QWidget* LibraryPanel::makeEmptyPage() {
    m_emptyText = quietParagraph();
    m_emptyText->setAlignment(Qt::AlignHCenter);
    m_emptyButton = new QPushButton(tr("Add a Folder…"));
    connect(m_emptyButton, &QPushButton::clicked, m_context.workspace.actions().find("library.addFolder"),
            &QAction::trigger);
    auto* page = new QWidget;
    page->setBackgroundRole(QPalette::Base);
    page->setAutoFillBackground(true);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(16, 14, 16, 0);
    column->setSpacing(12);
    column->addWidget(m_emptyText);
    column->addWidget(m_emptyButton, 0, Qt::AlignHCenter);
    column->addStretch();
    return page;
}

QWidget* LibraryPanel::makeFooter() {
    m_bar = new QProgressBar;
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(tr("Scanning"));
    m_bar->hide();
    m_progress = quietParagraph();
    m_role = quietParagraph();
    m_role->setToolTip(plainToolTip(tr("One window scans the library's folders for all the others. If it "
                                       "closes, or is hidden or frozen for 2 seconds, another takes over.")));
    auto* footer = new QWidget;
    auto* column = new QVBoxLayout(footer);
    column->setContentsMargins(8, 6, 8, 6);
    column->setSpacing(2);
    column->addWidget(m_bar);
    column->addWidget(m_progress);
    column->addWidget(m_role);
    return footer;
}

void LibraryPanel::fillFolderMenu(QMenu& menu) {
    const Actions& actions = m_context.workspace.actions();
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.addAction(actions.find("library.addFolder"));
    menu.addSeparator();
    for (const LibraryFolder& folder : m_library.view().status.folders) {
        const QString name = fontMetrics().elidedText(folder.path, Qt::ElideMiddle, 320);
        QMenu* choices = menu.addMenu(folder.isAway ? icon("warning", warningColor) : icon("open"),
                                      withoutMnemonics(name));
        choices
            ->addAction(tr("Open"), [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder.path)); })
            ->setEnabled(!folder.isAway);
        choices->addAction(tr("Set the Scale…"), this, [this, folder] { m_scaling.choose(folder.path); })
            ->setEnabled(!folder.isAway);
        choices->addAction(tr("Remove from the Library"), this,
                           [this, folder] { m_library.removeFolder(folder.path); });
    }
    menu.addSeparator();
    menu.addActions({actions.find("library.rescan"), actions.find("library.takeOver")});
}

void LibraryPanel::popUpModelMenu(const LibraryEntry& entry, QPoint globalPosition) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Add to the Scene"), this, [this, entry] { m_placement.add(entry); });
    menu->addAction(entry.path == m_view->picked() ? tr("Stop Stamping") : tr("Stamp Copies"), this,
                    [this, entry] { m_placement.stamp(entry); });
    menu->addSeparator();
    addScaleChoices(*menu, entry);
    menu->addAction(tr("Open Its Folder"), [entry] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(entry.path).path()));
    });
    menu->popup(globalPosition);
}

void LibraryPanel::addScaleChoices(QMenu& menu, const LibraryEntry& entry) {
    for (const QString& kit : kitsAround(entry.path)) {
        const QString name = fontMetrics().elidedText(kit.section(u'/', -1), Qt::ElideMiddle, 240);
        menu.addAction(tr("Set the Scale of “%1”…").arg(withoutMnemonics(name)), this,
                       [this, kit, path = entry.path] { m_scaling.choose(kit, path); });
    }
}

void LibraryPanel::steer(QKeyEvent& key) {
    if (key.key() == Qt::Key_Escape) {
        m_search->clear();
    } else if (key.key() == Qt::Key_Down) {
        m_view->setFocus(Qt::TabFocusReason);
    } else if (m_list.isSettled()) {
        QCoreApplication::sendEvent(m_view, &key);
    }
}

void LibraryPanel::follow() {
    while (m_library.isComplete() && !m_newFolders.isEmpty()) {
        m_scaling.offer(m_newFolders.takeFirst());
    }
    if (!isVisible()) {
        return;
    }
    const quint64 revision = m_library.view().status.revision;
    if (!m_refreshRest.isActive() && std::exchange(m_shownRevision, revision) != revision) {
        m_list.refresh();
        m_refreshRest.start();
    }
    showState();
}

void LibraryPanel::showState() {
    const LibraryView& view = m_library.view();
    const LibraryStatus& status = view.status;
    const bool isComplete = m_library.isComplete();
    const bool hasProblem = !view.problem.isEmpty();
    m_bar->setVisible(status.done < status.total && !hasProblem);
    m_bar->setRange(0, int(status.total));
    m_bar->setValue(int(status.done));
    m_progress->setText(hasProblem ? view.problem : LibraryWords::progress(view, isComplete));
    m_role->setText(LibraryWords::role(view.standing));
    m_role->setVisible(!hasProblem);

    if (!m_list.isSettled()) {
        return;
    }
    const bool isBare = isComplete && status.models == 0;
    m_emptyButton->setVisible(isBare);
    if (!isBare) {
        const QString words = m_list.words().simplified();
        m_emptyText->setText(words.isEmpty() ? QString() : tr("No model matches “%1”.").arg(words));
    } else if (status.folders.isEmpty()) {
        m_emptyText->setText(
            tr("Add a folder of models, or drop one here. You can then find them by name, and "
               "drag them into any scene."));
    } else {
        m_emptyText->setText(tr("There are no models in the library's folders. It takes these: %1.")
                                 .arg(u'.' + importSuffixes().join(", .")));
    }
    m_pages->setCurrentIndex(m_list.count() > 0 ? 0 : 1);
}

void LibraryPanel::showEvent(QShowEvent* /*event*/) {
    // What is stored can be shown before any keeper has spoken.
    m_shownRevision = m_library.view().status.revision;
    m_list.refresh();
    showState();
}

void LibraryPanel::dragEnterEvent(QDragEnterEvent* event) {
    // Also one of its own models, so that letting go of it here puts nothing in the scene.
    if (event->source() == m_view || !droppedFolders(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void LibraryPanel::dropEvent(QDropEvent* event) {
    for (const QString& folder : droppedFolders(*event->mimeData())) {
        addFolder(folder);
    }
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace diorama
