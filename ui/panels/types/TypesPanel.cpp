#include "ui/panels/types/TypesPanel.h"

#include "ui/commands/types/TypeEditing.h"
#include "ui/panels/types/TypeList.h"
#include "ui/widgets/Controls.h"

#include <QKeyEvent>
#include <QToolButton>

namespace diorama {

TypesPanel::TypesPanel(Workspace& workspace) {
    auto* list = new TypeList(workspace);
    auto* search = new SearchField(tr("Search"), [this, list](const QKeyEvent& key) {
        if (key.key() == Qt::Key_Escape) {
            findChild<QLineEdit*>(QString(), Qt::FindDirectChildrenOnly)->clear();
        }
        list->setFocus(Qt::TabFocusReason);
    });
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, list, &TypeList::search);
    QToolButton* add = iconButton("add", tr("New Type…"));
    connect(add, &QToolButton::clicked, this, [this, &workspace] { askForNewType(workspace, {}, window()); });
    layOutPanel(*this, {search, add}, *list);
}

} // namespace diorama
