#include "ui/window/docks/DockTabs.h"

#include <QContextMenuEvent>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QTabBar>

namespace diorama {

DockTabs::DockTabs(QMainWindow& window) : m_window(window) {
    window.installEventFilter(this);
}

bool DockTabs::eventFilter(QObject* watched, QEvent* event) {
    if (watched == &m_window && event->type() == QEvent::ChildPolished) {
        // The window makes its tab bars as it needs them.
        QObject* child = static_cast<QChildEvent*>(event)->child();
        if (qobject_cast<QTabBar*>(child)) {
            child->installEventFilter(this);
        } else if (const auto* dock = qobject_cast<QDockWidget*>(child)) {
            connect(dock, &QDockWidget::topLevelChanged, this, [this] { allowDraggingTabs(false); });
        }
    }
    const auto* tabs = qobject_cast<QTabBar*>(watched);
    if (tabs && event->type() == QEvent::ContextMenu) {
        showMenu(*tabs, static_cast<QContextMenuEvent*>(event)->pos());
        return true;
    }
    if (tabs && (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonRelease)) {
        const auto& mouse = *static_cast<QMouseEvent*>(event);
        allowDraggingTabs(mouse.buttons() == Qt::LeftButton);
    }
    return false;
}

/// Qt lets a tab be pulled off only under GroupedDragging. That also merges floating panels into windows of a
/// private class, which have none of a PanelDock's care. So it is on only from the press until the panel
/// floats.
void DockTabs::allowDraggingTabs(bool isAllowed) {
    m_window.setDockOptions(m_window.dockOptions().setFlag(QMainWindow::GroupedDragging, isAllowed));
}

void DockTabs::showMenu(const QTabBar& tabs, QPoint position) {
    const QList<QDockWidget*> docks = m_window.findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly);
    const auto found = std::ranges::find(docks, tabs.tabText(tabs.tabAt(position)), &QWidget::windowTitle);
    if (found == docks.end()) {
        return;
    }
    QDockWidget* dock = *found;
    auto* menu = new QMenu(&m_window);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Float"), dock, [dock] {
        // One that is behind another tab has no place on the screen to float at.
        dock->raise();
        dock->setFloating(true);
    });
    menu->addAction(tr("Close"), dock, &QWidget::close);
    menu->popup(tabs.mapToGlobal(position));
}

} // namespace diorama
