#include "ui/panels/prefabs/PrefabsPanel.h"

#include "ui/panels/prefabs/PrefabList.h"
#include "ui/widgets/Controls.h"
#include "ui/workspace/Workspace.h"

#include <QAction>
#include <QKeyEvent>
#include <QToolButton>

namespace diorama {

PrefabsPanel::PrefabsPanel(Workspace& workspace, ToolController& tools, QWidget& viewport) {
    auto* list = new PrefabList(workspace, tools, viewport);
    auto* search = new SearchField(tr("Search"), [this, list](const QKeyEvent& key) {
        if (key.key() == Qt::Key_Escape) {
            findChild<QLineEdit*>()->clear();
        }
        list->setFocus(Qt::TabFocusReason);
    });
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, list, &PrefabList::search);

    const auto buttonFor = [&](const QString& id, const QString& iconName) {
        const QAction* action = workspace.actions().find(id);
        QToolButton* button = iconButton(iconName, action->toolTip());
        button->setEnabled(action->isEnabled());
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        connect(button, &QToolButton::clicked, action, &QAction::trigger);
        return button;
    };
    layOutPanel(*this, {search, buttonFor("prefab.edit", "open"), buttonFor("prefab.make", "add")}, *list);
}

} // namespace diorama
