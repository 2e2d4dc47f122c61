// What the tabs of docked panels do beyond Qt's own: a panel is dragged away by its tab, and has a menu
// there.
#pragma once

#include <QObject>

class QMainWindow;
class QTabBar;

namespace diorama {

class DockTabs : public QObject {
    Q_OBJECT

public:
    explicit DockTabs(QMainWindow& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void allowDraggingTabs(bool isAllowed);
    void showMenu(const QTabBar& tabs, QPoint position);

    QMainWindow& m_window;
};

} // namespace diorama
