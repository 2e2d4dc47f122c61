// The actions that match what was typed, best first.
#pragma once

#include "ui/widgets/Query.h"
#include "ui/widgets/lists/RowModel.h"

#include <memory>

class QAction;

namespace diorama {

class Actions;

class CommandModel : public RowModel {
public:
    struct Command {
        QAction* action = nullptr;
        QString text;
        /// The submenu that holds it, or else the menu.
        QString place;
        QString icon;
    };

    explicit CommandModel(const Actions& actions) : m_actions(actions) {}

    /// Actions beside the window's own, in place of the last such.
    void setPassing(std::shared_ptr<const Actions> passing);
    void search(const Query& query);
    /// Among equal matches, those used last come first.
    void noteUse(QAction* action);

    const Command& at(int row) const { return m_commands[row]; }

    RowId idAt(int row) const override { return {row, 0}; }
    int rowOfId(RowId /*id*/) const override { return -1; }
    QString textAt(int row) const override { return at(row).text; }
    QString toolTipAt(int /*row*/) const override { return {}; }

private:
    const Actions& m_actions;
    std::shared_ptr<const Actions> m_passing;
    QList<Command> m_commands;
    /// Their ids, the latest last.
    QStringList m_used;
};

} // namespace diorama
