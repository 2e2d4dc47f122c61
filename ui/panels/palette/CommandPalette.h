// Finds any action by a few letters of its name, and shows its shortcut.
#pragma once

#include <QFrame>

#include <memory>

namespace diorama {

class Actions;
class CommandList;
class SearchField;

class CommandPalette : public QFrame {
    Q_OBJECT

public:
    CommandPalette(Actions& actions, QWidget* window);

    /// Shows it near the top of the window, with all actions listed. The `passing` ones are listed too, until
    /// it is next opened.
    void open(std::shared_ptr<const Actions> passing = {});

private:
    void search(const QString& text);

    SearchField* m_search;
    CommandList* m_list;
};

} // namespace diorama
