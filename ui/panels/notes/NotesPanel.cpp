#include "ui/panels/notes/NotesPanel.h"

#include "ui/panels/notes/NoteList.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/workspace/Workspace.h"

#include <QAction>
#include <QLabel>
#include <QToolButton>

namespace diorama {

NotesPanel::NotesPanel(Workspace& workspace, Following& following) {
    auto* list = new NoteList(workspace, following);
    QLabel* count = plainLabel();
    setRole(count, Role::Quiet);
    count->setContentsMargins(4, 0, 0, 0);
    connect(&list->notes(), &RowModel::reflowed, count, [count, &notes = list->notes()] {
        count->setText(tr("%L1 open, %L2 done").arg(notes.openCount()).arg(notes.doneCount()));
    });

    QToolButton* showsDone = iconButton("check", tr("List Notes That Are Done"));
    showsDone->setCheckable(true);
    showsDone->setChecked(true);
    connect(showsDone, &QToolButton::toggled, list, &NoteList::setShowsDone);

    QToolButton* add = iconButton("add", tr("Add a Note"));
    const QAction* adding = workspace.actions().find("add.note");
    add->setEnabled(adding->isEnabled());
    connect(adding, &QAction::enabledChanged, add, &QWidget::setEnabled);
    connect(add, &QToolButton::clicked, adding, &QAction::trigger);
    layOutPanel(*this, {count, nullptr, showsDone, add}, *list);
}

} // namespace diorama
