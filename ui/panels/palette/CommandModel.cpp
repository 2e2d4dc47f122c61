#include "ui/panels/palette/CommandModel.h"

#include "ui/widgets/MenuText.h"
#include "ui/workspace/Actions.h"

#include <QAction>

#include <map>

namespace diorama {

void CommandModel::setPassing(std::shared_ptr<const Actions> passing) {
    reflow([&] {
        m_commands.clear();
        m_passing = std::move(passing);
        return 0;
    });
}

void CommandModel::search(const Query& query) {
    // Disabled last; then by match, use and the order of the menus.
    std::multimap<std::tuple<bool, int, qsizetype, Menu, int>, Command> ranked;
    const QList<Actions::Entry> entries =
        m_passing ? m_actions.entries() + m_passing->entries() : m_actions.entries();
    for (const auto& [spec, action] : entries) {
        const QString menu = asShown(titleOf(spec.group.menu));
        const QString submenu = asShown(spec.group.submenu);
        const QString text = asShown(action->text());
        // Not by what it says just now, or "add box" would find "Undo Add Box".
        const QString name = asShown(spec.text);
        if (query.matches(QStringList{menu, submenu, name}.join(u' '))) {
            ranked.emplace(std::tuple(!action->isEnabled(), query.rank(name), -m_used.indexOf(spec.id),
                                      spec.group.menu, spec.group.rank),
                           Command{action, text, submenu.isEmpty() ? menu : submenu, spec.icon});
        }
    }
    reflow([&] {
        m_commands.clear();
        for (const auto& [rank, command] : ranked) {
            m_commands.append(command);
        }
        return m_commands.size();
    });
}

void CommandModel::noteUse(QAction* action) {
    m_used.removeOne(action->objectName());
    m_used.append(action->objectName());
}

} // namespace diorama
