// Finds any action by a few letters of its name, and shows its shortcut.
#pragma once

#include <QFrame>

namespace diorama {

class Actions;

class CommandPalette : public QFrame {
    Q_OBJECT

public:
    CommandPalette(Actions& actions, QWidget* window);

    /// Shows it near the top of the window, with all actions listed.
    void open();
};

} // namespace diorama
