#include "ui/window/docks/DockLayout.h"

#include "core/document/Preferences.h"
#include "ui/widgets/fields/TextField.h"
#include "ui/widgets/fields/Typing.h"
#include "ui/window/docks/PanelDock.h"
#include "ui/workspace/Actions.h"

#include <QApplication>
#include <QDataStream>
#include <QFocusEvent>
#include <QLayout>
#include <QMainWindow>
#include <QScreen>
#include <QTabBar>

namespace diorama {
namespace {

constexpr auto layoutKey = "layout/docks";

bool isInLayout(const QDockWidget& dock, const QByteArray& layout) {
    // The layout is a QDataStream that names each dock.
    QByteArray name;
    QDataStream stream(&name, QIODevice::WriteOnly);
    stream << dock.objectName();
    return layout.contains(name);
}

void giveKeyboardTo(QWidget& widget) {
    widget.setFocus(Qt::ShortcutFocusReason);
    if (QApplication::activeWindow() != widget.window()) {
        // It would only be told that its window has become active, and a panel may choose a field on a
        // shortcut.
        QFocusEvent arrival(QEvent::FocusIn, Qt::ShortcutFocusReason);
        QCoreApplication::sendEvent(&widget, &arrival);
        widget.activateWindow();
    }
}

} // namespace

DockLayout::DockLayout(QMainWindow& window, Actions& actions) : m_window(window), m_actions(actions) {
    // Not animated, because each step would resize the viewport and draw the scene.
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    // Qt's own list of docks would open panels behind the back of Show Panels.
    window.setContextMenuPolicy(Qt::NoContextMenu);
    window.installEventFilter(this);
    window.centralWidget()->installEventFilter(this);
    for (const QScreen* screen : QGuiApplication::screens()) {
        watch(screen);
    }
    connect(qApp, &QGuiApplication::screenAdded, this, &DockLayout::watch);
    connect(qApp, &QGuiApplication::screenRemoved, this, &DockLayout::keepOnScreen, Qt::QueuedConnection);
    connect(qApp, &QApplication::focusChanged, this,
            [this](QWidget*, QWidget* focus) { followFocus(focus); });
    addActions();
}

DockLayout::~DockLayout() {
    for (const Entry& entry : std::exchange(m_panels, {})) {
        delete entry.dock;
    }
}

void DockLayout::addPanel(Place place, QWidget* panel, const QString& id, const QString& title) {
    auto* dock = new PanelDock(panel, id, title, &m_window);
    m_panels.append({dock, place});
    connect(dock, &QDockWidget::visibilityChanged, this, &DockLayout::refresh, Qt::QueuedConnection);
    connect(dock, &QDockWidget::dockLocationChanged, this, &DockLayout::refresh, Qt::QueuedConnection);
    const QString shortcut = m_panels.size() <= 9 ? QString("Alt+%1").arg(m_panels.size()) : QString();
    m_actions.add({"panel." + id, title, {Menu::Window, 20}, shortcut, "", [this, panel] { reveal(panel); }});
}

void DockLayout::addActions() {
    m_actions.add({"panel.viewport", tr("Viewport"), {Menu::Window, 21}, "Alt+0", "", [this] {
                       giveKeyboardTo(*m_window.centralWidget());
                   }});
    m_actions.add({.id = "window.panels",
                   .text = tr("Show Panels"),
                   .group = {Menu::Window, 30},
                   .shortcuts = "Ctrl+\\; Ctrl+Space",
                   .run =
                       [this] {
                           if (!setPanelsAside()) {
                               m_beforeHiding.isEmpty() ? reset() : bringPanelsBack();
                           }
                       },
                   .isChecked = [this] { return hasOpenPanel(); }});
    m_actions.add(
        {"window.resetLayout", tr("Reset Layout"), {Menu::Window, 30}, "", "", [this] { reset(); }});
}

void DockLayout::reveal(QWidget* panel) {
    bringPanelsBack();
    for (const auto& [dock, place] : std::as_const(m_panels)) {
        if (dock->panel() == panel) {
            dock->keepOnScreen();
            dock->show();
            refresh();
            // A panel that was closed has no tab to raise until then.
            m_window.layout()->activate();
            dock->raise();
        }
    }
    giveKeyboardTo(*panel);
}

void DockLayout::save() const {
    if (m_stage != Stage::Unshown) {
        preferences().setValue(layoutKey, m_beforeHiding.isEmpty() ? m_window.saveState() : m_beforeHiding);
    }
}

bool DockLayout::eventFilter(QObject* watched, QEvent* event) {
    if (watched != &m_window) {
        // Keys follow the pointer into the viewport, as they do from a docked panel.
        if (event->type() == QEvent::Enter && isPanel(QApplication::activeWindow()) && !isTypingAnywhere()) {
            m_window.activateWindow();
        }
    } else if (event->type() == QEvent::Show && m_stage == Stage::Unshown) {
        m_stage = Stage::LaidOut;
        restore();
    } else if (event->type() == QEvent::Paint && m_stage == Stage::LaidOut) {
        m_stage = Stage::OnScreen;
        QMetaObject::invokeMethod(this, &DockLayout::showFloatingAgain, Qt::QueuedConnection);
    }
    return false;
}

void DockLayout::restore() {
    // If the stored layout is damaged, the panels stay where this puts them.
    reset();
    const QByteArray stored = preferences().value(layoutKey).toByteArray();
    QList<Entry> known;
    QList<Entry> added;
    for (const Entry& entry : std::as_const(m_panels)) {
        (isInLayout(*entry.dock, stored) ? known : added).append(entry);
    }
    if (m_window.restoreState(stored)) {
        for (const Entry& entry : std::as_const(added)) {
            addToStoredLayout(entry, known);
        }
    }
    keepOnScreen();
    refresh();
}

/// Qt gives a panel that is newer than the layout to whatever is at its default place, and loses it if
/// nothing is. This makes it a tab behind a docked panel, of its own place if there is one.
void DockLayout::addToStoredLayout(const Entry& added, const QList<Entry>& known) {
    QList<Entry> docked = known;
    docked.removeIf([](const Entry& entry) { return entry.dock->isHidden() || entry.dock->isFloating(); });
    std::stable_partition(docked.begin(), docked.end(),
                          [&](const Entry& entry) { return entry.place == added.place; });
    m_window.removeDockWidget(added.dock);
    if (docked.isEmpty() || added.place == Place::Bottom) {
        m_window.addDockWidget(
            added.place == Place::Bottom ? Qt::BottomDockWidgetArea : Qt::LeftDockWidgetArea, added.dock);
        return;
    }
    m_window.tabifyDockWidget(docked.first().dock, added.dock);
    added.dock->show();
    refresh();
    m_window.layout()->activate();
    docked.first().dock->raise();
}

/// A window manager keeps a panel above its window only if that window was on the screen first.
void DockLayout::showFloatingAgain() {
    for (const auto& [dock, place] : std::as_const(m_panels)) {
        if (dock->isFloating() && dock->isVisible()) {
            dock->hide();
            dock->setAttribute(Qt::WA_ShowWithoutActivating);
            dock->show();
            dock->setAttribute(Qt::WA_ShowWithoutActivating, false);
        }
    }
}

void DockLayout::reset() {
    m_beforeHiding.clear();
    for (const auto& [dock, place] : std::as_const(m_panels)) {
        dock->setFloating(false);
        m_window.removeDockWidget(dock);
    }
    const auto firstIn = [this](Place place) {
        return std::ranges::find(m_panels, place, &Entry::place)->dock;
    };
    PanelDock* upperLeft = firstIn(Place::UpperLeft);
    PanelDock* lowerLeft = firstIn(Place::LowerLeft);
    PanelDock* upperRight = firstIn(Place::UpperRight);
    PanelDock* lowerRight = firstIn(Place::LowerRight);
    m_window.addDockWidget(Qt::LeftDockWidgetArea, upperLeft);
    m_window.addDockWidget(Qt::LeftDockWidgetArea, lowerLeft, Qt::Vertical);
    m_window.addDockWidget(Qt::RightDockWidgetArea, upperRight);
    m_window.addDockWidget(Qt::RightDockWidgetArea, lowerRight, Qt::Vertical);
    for (const auto& [dock, place] : std::as_const(m_panels)) {
        if (place == Place::Bottom) {
            m_window.addDockWidget(Qt::BottomDockWidgetArea, dock);
            dock->hide();
            continue;
        }
        if (dock != firstIn(place)) {
            m_window.tabifyDockWidget(firstIn(place), dock);
        }
        dock->show();
    }
    refresh();
    m_window.layout()->activate();
    for (PanelDock* dock : {upperLeft, lowerLeft, upperRight, lowerRight}) {
        dock->raise();
    }
    const int height = m_window.centralWidget()->height();
    m_window.resizeDocks({upperLeft, upperRight}, {std::max(250, widthOfTabs(Place::LowerLeft)), 310},
                         Qt::Horizontal);
    m_window.resizeDocks({upperLeft, lowerLeft}, {height / 2, height / 2}, Qt::Vertical);
    m_window.resizeDocks({upperRight, lowerRight}, {height * 7 / 10, height * 3 / 10}, Qt::Vertical);
    m_window.layout()->activate();
}

/// It depends on the language.
int DockLayout::widthOfTabs(Place place) const {
    QTabBar tabs;
    for (const Entry& entry : m_panels) {
        if (entry.place == place) {
            tabs.addTab(entry.dock->windowTitle());
        }
    }
    tabs.ensurePolished();
    return tabs.sizeHint().width();
}

bool DockLayout::isPanel(const QWidget* window) const {
    return std::ranges::find(m_panels, window, &Entry::dock) != m_panels.end();
}

bool DockLayout::hasOpenPanel() const {
    return std::ranges::any_of(m_panels, [](const Entry& entry) { return !entry.dock->isHidden(); });
}

bool DockLayout::setPanelsAside() {
    if (!hasOpenPanel()) {
        return false;
    }
    m_beforeHiding = m_window.saveState();
    giveKeyboardTo(*m_window.centralWidget());
    for (const auto& [dock, place] : std::as_const(m_panels)) {
        dock->hide();
    }
    m_actions.refresh();
    return true;
}

void DockLayout::bringPanelsBack() {
    if (!m_beforeHiding.isEmpty()) {
        m_window.restoreState(std::exchange(m_beforeHiding, {}));
        keepOnScreen();
        refresh();
    }
}

void DockLayout::refresh() {
    const auto isDocked = [](const QDockWidget* dock) { return !dock->isHidden() && !dock->isFloating(); };
    for (const auto& [dock, place] : std::as_const(m_panels)) {
        dock->setTabbed(isDocked(dock) && std::ranges::any_of(m_window.tabifiedDockWidgets(dock), isDocked));
    }
    m_actions.refresh();
}

void DockLayout::watch(const QScreen* screen) {
    connect(screen, &QScreen::geometryChanged, this, &DockLayout::keepOnScreen, Qt::QueuedConnection);
}

void DockLayout::keepOnScreen() {
    for (const auto& [dock, place] : std::as_const(m_panels)) {
        dock->keepOnScreen();
    }
}

/// A field keeps what is typed in it while another window has the keyboard. But going between the main window
/// and a floating panel is moving on, just as it is when that panel is docked.
void DockLayout::followFocus(QWidget* focus) {
    const QWidget* window = focus ? focus->window() : nullptr;
    if (window != &m_window && !isPanel(window)) {
        return;
    }
    const QPointer<TextField> last = std::exchange(m_lastField, qobject_cast<TextField*>(focus));
    if (last && last->window() != window && last->isModified()) {
        last->finish();
    }
}

} // namespace diorama
