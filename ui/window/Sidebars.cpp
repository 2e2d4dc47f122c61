#include "ui/window/Sidebars.h"

#include "core/document/Preferences.h"
#include "ui/panels/changes/ChangesPanel.h"
#include "ui/panels/history/HistoryPanel.h"
#include "ui/panels/inspector/InspectorPanel.h"
#include "ui/panels/outliner/OutlinerPanel.h"
#include "ui/workspace/ActionHelpers.h"
#include "ui/workspace/Document.h"

#include <QTabWidget>

namespace diorama {

Sidebars::Sidebars(Document& document, QWidget* stage)
    : m_document(document), m_left(new QSplitter(Qt::Vertical)), m_upperLeft(new QTabWidget),
      m_lowerLeft(new QTabWidget), m_right(new QTabWidget) {
    Workspace& workspace = document.workspace();
    auto* changes = new ChangesPanel(workspace);
    addPanel(Place::UpperLeft, new OutlinerPanel(workspace), "outliner", tr("Outliner"));
    addPanel(Place::Right, new InspectorPanel(workspace), "inspector", tr("Inspector"));
    addPanel(Place::LowerLeft, new HistoryPanel(workspace), "history", tr("History"));
    addPanel(Place::LowerLeft, changes, "changes", tr("Changes"));
    connect(&document, &Document::changed, changes, [&document, changes, shown = Scene().digest()]() mutable {
        const Scene& saved = document.connection().savedScene();
        if (std::exchange(shown, saved.digest()) != saved.digest()) {
            changes->setSaved(saved);
        }
    });

    m_left->addWidget(m_upperLeft);
    m_left->addWidget(m_lowerLeft);
    addWidget(m_left);
    addWidget(stage);
    addWidget(m_right);
    setStretchFactor(1, 1);
    for (QSplitter* splitter : {m_left, static_cast<QSplitter*>(this)}) {
        splitter->setHandleWidth(1);
        splitter->setChildrenCollapsible(false);
    }
    addActions();
    restoreLayout();
}

void Sidebars::addPanel(Place place, QWidget* panel, const QString& id, const QString& title) {
    std::array{m_upperLeft, m_lowerLeft, m_right}.at(size_t(place))->addTab(panel, title);
    m_document.workspace().actions().add(
        {"panel." + id, title, {Menu::Window, 20}, QString("Alt+%1").arg(++m_panelCount), "", [=, this] {
             reveal(panel);
         }});
}

void Sidebars::addActions() {
    Workspace& workspace = m_document.workspace();
    Actions& actions = workspace.actions();
    auto* outliner = findChild<OutlinerPanel*>();
    auto* history = findChild<HistoryPanel*>();
    addSelectionAction(workspace, {"edit.rename", tr("Rename"), {Menu::Edit, 30}, "F2", "rename", [=, this] {
                                       reveal(outliner);
                                       outliner->startRename();
                                   }});
    actions.add({"select.find", tr("Find by Name"), {Menu::Select, 30}, "Ctrl+F", "search", [=, this] {
                     reveal(outliner);
                     outliner->startSearch();
                 }});
    actions.add({"edit.checkpoint",
                 tr("Name a Checkpoint…"),
                 {Menu::Edit, 40},
                 "",
                 "checkpoint",
                 [=, this] {
                     reveal(history);
                     history->startCheckpoint();
                 },
                 [&workspace] { return !workspace.model().history.current().isNull(); }});
    actions.add({"panel.viewport", tr("Viewport"), {Menu::Window, 20}, "Alt+0", "", [this] {
                     widget(1)->setFocus();
                 }});
    actions.add({.id = "window.panels",
                 .text = tr("Show Panels"),
                 .group = {Menu::Window, 30},
                 .shortcuts = "Ctrl+\\; Ctrl+Space",
                 .run = [this] { setPanelsShown(m_left->isHidden()); },
                 .isChecked = [this] { return m_left->isVisibleTo(this); }});
    actions.add({"window.resetLayout", tr("Reset the Layout"), {Menu::Window, 30}, "", "", [this] {
                     resetLayout();
                 }});
}

void Sidebars::reveal(QWidget* panel) {
    setPanelsShown(true);
    for (QTabWidget* tabs : {m_upperLeft, m_lowerLeft, m_right}) {
        if (tabs->indexOf(panel) >= 0) {
            tabs->setCurrentWidget(panel);
        }
    }
    panel->setFocus(Qt::ShortcutFocusReason);
}

void Sidebars::setPanelsShown(bool areShown) {
    m_left->setVisible(areShown);
    m_right->setVisible(areShown);
}

void Sidebars::resetLayout() {
    constexpr int leftWidth = 250;
    constexpr int rightWidth = 310;
    setPanelsShown(true);
    setSizes({leftWidth, std::max(width() - leftWidth - rightWidth, 1), rightWidth});
    m_left->setSizes({6000, 4000});
    for (QTabWidget* tabs : {m_upperLeft, m_lowerLeft, m_right}) {
        tabs->setCurrentIndex(0);
    }
}

void Sidebars::restoreLayout() {
    resetLayout();
    const QSettings store = preferences();
    restoreState(store.value("layout/columns").toByteArray());
    m_left->restoreState(store.value("layout/left").toByteArray());
    m_lowerLeft->setCurrentIndex(store.value("layout/lowerLeftTab").toInt());
}

void Sidebars::saveLayout() const {
    QSettings store = preferences();
    store.setValue("layout/columns", saveState());
    store.setValue("layout/left", m_left->saveState());
    store.setValue("layout/lowerLeftTab", m_lowerLeft->currentIndex());
}

} // namespace diorama
