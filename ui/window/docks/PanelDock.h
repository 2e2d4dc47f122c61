// The frame around one panel, docked in the main window or floating in a window of its own.
#pragma once

#include <QDockWidget>

namespace diorama {

class PanelTitleBar;

class PanelDock : public QDockWidget {
    Q_OBJECT

public:
    /// `id` is its name in the stored layout.
    PanelDock(QWidget* panel, const QString& id, const QString& title, QWidget* window);

    QWidget* panel() const { return m_panel; }
    /// Its tab then stands in for its title bar.
    void setTabbed(bool isTabbed);
    /// If it floats where it cannot be grabbed, it moves to the middle of the main window's screen.
    void keepOnScreen();

protected:
    bool event(QEvent* event) override;

private:
    void followFloating();
    void hidePanelBehindTab();

    QWidget* m_panel;
    PanelTitleBar* m_titleBar;
};

/// Whether enough of a floating panel's top edge is on one of the screens to drag it by.
bool canBeGrabbed(const QRect& panel, const QList<QRect>& screens);

} // namespace diorama
