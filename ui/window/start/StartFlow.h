// Shows the start screen in place of the viewport and the panels, acts on what is chosen there, and takes it
// away as soon as work begins. The menus, the shortcuts and the banners work all the while.
#pragma once

#include <QObject>

class QMainWindow;

namespace diorama {

class DockLayout;
class Document;
class Opening;
class Saving;
class StartScreen;

class StartFlow : public QObject {
    Q_OBJECT

public:
    /// It adds the action that shows the screen. The viewport's parent must have a box layout.
    StartFlow(QMainWindow& window, Document& document, Saving& saving, Opening& opening, DockLayout& docks,
              QWidget& viewport);

    /// The window must have been shown.
    void show();

private:
    void listen();
    void dismiss();

    QMainWindow& m_window;
    Document& m_document;
    Saving& m_saving;
    Opening& m_opening;
    DockLayout& m_docks;
    QWidget& m_viewport;
    /// Null while it is not shown.
    StartScreen* m_screen = nullptr;
    bool m_hasHiddenPanels = false;
};

} // namespace diorama
