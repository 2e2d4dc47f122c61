#include "ui/panels/notes/NotesPanel.h"

#include "ui/panels/notes/ConversationView.h"
#include "ui/panels/notes/NoteList.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/workspace/Workspace.h"
#include "ui/workspace/notes/ReadMarks.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace diorama {

NotesPanel::NotesPanel(Workspace& workspace, Following& following) {
    auto* list = new NoteList(workspace, following);
    QLabel* count = plainLabel();
    setRole(count, Role::Quiet);
    count->setContentsMargins(4, 0, 0, 0);
    count->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto recount = [count, &notes = list->notes(), &marks = workspace.readMarks()] {
        const auto unread =
            int(std::count_if(notes.all().begin(), notes.all().end(),
                              [&](const NodeRef& note) { return marks.unreadCount(note) > 0; }));
        const QString counts = tr("%L1 open, %L2 done").arg(notes.openCount()).arg(notes.doneCount());
        count->setText(unread > 0 ? counts + " · " + tr("%Ln unread", nullptr, unread) : counts);
    };
    connect(&list->notes(), &RowModel::reflowed, count, recount);
    connect(&workspace.readMarks(), &ReadMarks::changed, count, recount);

    QToolButton* showsDone = iconButton("check", tr("List Notes That Are Done"));
    showsDone->setCheckable(true);
    showsDone->setChecked(true);
    connect(showsDone, &QToolButton::toggled, list, &NoteList::setShowsDone);

    QToolButton* add = iconButton("add", tr("Add a Note"));
    const QAction* adding = workspace.actions().find("add.note");
    add->setEnabled(adding->isEnabled());
    connect(adding, &QAction::enabledChanged, add, &QWidget::setEnabled);
    connect(add, &QToolButton::clicked, adding, &QAction::trigger);

    auto* conversation = new ConversationView(workspace, ConversationView::Height::Scrolls);
    conversation->setContentsMargins(12, 8, 8, 8);
    auto* rule = new QFrame;
    rule->setFixedHeight(1);
    rule->setStyleSheet("background: palette(mid)");
    QVBoxLayout* column = layOutPanel(*this, {count, showsDone, add}, *list);
    column->addWidget(rule);
    column->addWidget(conversation, 2);
    const auto follow = [conversation, rule, &workspace] {
        const QList<Key>& keys = workspace.selection().keys();
        const bool isNote = conversation->follow(keys.size() == 1 ? keys.first() : noKey);
        conversation->setVisible(isNote);
        rule->setVisible(isNote);
    };
    connect(&workspace.selection(), &Selection::changed, this, follow);
    follow();
}

} // namespace diorama
