// Finds any action by a few letters of its name, and shows its shortcut.
#pragma once

#include <QFrame>

namespace diorama {

class Actions;
class CommandList;
class SearchField;

class CommandPalette : public QFrame {
    Q_OBJECT

public:
    CommandPalette(Actions& actions, QWidget* window);

    /// Shows it near the top of the window, with all actions listed.
    void open();

private:
    void search(const QString& text);

    SearchField* m_search;
    CommandList* m_list;
};

} // namespace diorama
