// Where a window's panels are: their default places, the layout that is remembered, and the actions that
// reach them.
#pragma once

#include "ui/window/docks/DockTabs.h"

#include <QList>
#include <QPointer>

class QScreen;

namespace diorama {

class Actions;
class PanelDock;
class TextField;

class DockLayout : public QObject {
    Q_OBJECT

public:
    /// The panels of one place are tabs, in the order in which they were added. The one at the bottom
    /// takes room from the viewport, and so begins closed.
    enum class Place { UpperLeft, LowerLeft, UpperRight, LowerRight, Bottom };

    /// The window must have its central widget.
    DockLayout(QMainWindow& window, Actions& actions);
    /// Deletes the panels.
    ~DockLayout() override;

    /// With the action `panel.ID`. Panels get Alt+1, Alt+2 and so on as they are added. All are added before
    /// the window is shown, which is when they are laid out.
    void addPanel(Place place, QWidget* panel, const QString& id, const QString& title);
    /// Brings it into view, also if it was closed, and gives it the keyboard.
    void reveal(QWidget* panel);
    void save() const;

    /// Hides the open panels for a while, and says whether there were any.
    bool setPanelsAside();
    void bringPanelsBack();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Stage { Unshown, LaidOut, OnScreen };

    struct Entry {
        PanelDock* dock;
        Place place;
    };

    void addActions();
    void restore();
    void addToStoredLayout(const Entry& added, const QList<Entry>& known);
    void showFloatingAgain();
    void reset();
    bool isPanel(const QWidget* window) const;
    bool hasOpenPanel() const;
    int widthOfTabs(Place place) const;
    void refresh();
    void watch(const QScreen* screen);
    void keepOnScreen();
    void followFocus(QWidget* focus);

    QMainWindow& m_window;
    Actions& m_actions;
    DockTabs m_tabs{m_window};
    QList<Entry> m_panels;
    Stage m_stage = Stage::Unshown;
    /// The layout to go back to while Show Panels is off. Empty while it is on.
    QByteArray m_beforeHiding;
    QPointer<TextField> m_lastField;
};

} // namespace diorama
