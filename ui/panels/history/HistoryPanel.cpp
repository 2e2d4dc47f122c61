#include "ui/panels/history/HistoryPanel.h"

#include "ui/commands/HistoryCommands.h"
#include "ui/panels/history/HistoryList.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/workspace/Workspace.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace diorama {
namespace {

constexpr qsizetype maxListedCheckpoints = 100;

} // namespace

HistoryPanel::HistoryPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_list(new HistoryList(workspace)) {
    // Not the menu's actions, whose meanings swap with a setting. They are enabled along with those.
    const auto button = [&](const QString& iconName, const QString& name, const char* id,
                            void (*run)(Workspace&)) {
        QToolButton* made = iconButton(iconName, name);
        const QAction* action = workspace.actions().find(id);
        made->setEnabled(action->isEnabled());
        connect(action, &QAction::enabledChanged, made, &QWidget::setEnabled);
        connect(made, &QToolButton::clicked, this, [this, run] { run(m_workspace); });
        return made;
    };
    QToolButton* back = button("undo", tr("Undo"), "edit.undo", undo);
    QToolButton* forward = button("redo", tr("Redo"), "edit.redo", redo);
    QToolButton* mine = button({}, tr("Undo Mine"), "edit.undoMine", undoMine);
    back->setToolTip(tr("Undo the last step, whoever made it"));
    mine->setToolTip(tr("Take back your own last step, and leave other people's"));

    QToolButton* checkpoints = iconButton("checkpoint", tr("Checkpoints"));
    auto* menu = new QMenu(checkpoints);
    checkpoints->setMenu(menu);
    checkpoints->setPopupMode(QToolButton::InstantPopup);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { listCheckpoints(*menu); });
    layOutPanel(*this, {back, forward, mine, nullptr, checkpoints}, *m_list)->addWidget(makeOldStepStrip());
}

/// It goes under the list, where its coming moves no row from under the pointer.
QWidget* HistoryPanel::makeOldStepStrip() {
    auto* strip = new QFrame(this);
    strip->setProperty("banner", "warning");
    QLabel* text = plainLabel(tr("The room is looking at an old step."));
    text->setWordWrap(true);
    auto* back = new QPushButton(tr("Go to Latest"));
    back->setAccessibleName(back->text());
    back->setFocusPolicy(Qt::TabFocus);
    connect(back, &QPushButton::clicked, this,
            [this] { m_workspace.submit(Jump{m_workspace.draft().history.head()}); });
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(8, 4, 6, 4);
    row->addWidget(text, 1);
    row->addWidget(back);
    const auto follow = [this, strip] {
        const History& history = m_workspace.model().history;
        strip->setVisible(history.current() != history.head());
    };
    connect(&m_workspace, &Workspace::changed, strip, follow);
    follow();
    return strip;
}

void HistoryPanel::startCheckpoint() {
    m_list->name(m_workspace.model().history.current());
}

void HistoryPanel::listCheckpoints(QMenu& menu) {
    const History& history = m_workspace.model().history;
    menu.clear();
    menu.addAction(icon("add"), tr("Name the Current Step"), this, &HistoryPanel::startCheckpoint)
        ->setEnabled(!history.current().isNull());
    menu.addSeparator();
    qsizetype listed = 0;
    for (qsizetype row = history.size() - 1; row >= 0 && listed < maxListedCheckpoints; --row) {
        if (const History::Entry& entry = history.at(row); !entry.checkpoint.isEmpty()) {
            const QString title =
                fontMetrics().elidedText(entry.checkpoint.simplified(), Qt::ElideRight, 320);
            menu.addAction(icon("checkpoint"), withoutMnemonics(title), this,
                           [this, step = entry.step->id] { m_list->jump(step); });
            ++listed;
        }
    }
}

} // namespace diorama
