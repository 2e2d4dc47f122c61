#include "ui/panels/changes/ChangesPanel.h"

#include "ui/panels/changes/ChangeList.h"
#include "ui/panels/history/CheckpointItems.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/workspace/Workspace.h"
#include "ui/workspace/past/Comparison.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace diorama {

ChangesPanel::ChangesPanel(Workspace& workspace, QWidget* parent) : QWidget(parent), m_workspace(workspace) {
    auto* list = new ChangeList(workspace);
    Comparison* comparison = &workspace.comparison();
    QToolButton* marks = iconButton("visible", tr("Mark Changes in the Viewport"));
    marks->setCheckable(true);
    connect(marks, &QToolButton::clicked, comparison, &Comparison::setMarked);
    connect(comparison, &Comparison::changed, marks, [=] { marks->setChecked(comparison->isMarked()); });

    QLabel* summary = plainLabel();
    setRole(summary, Role::Quiet);
    summary->setWordWrap(true);
    summary->setContentsMargins(12, 0, 8, 4);
    const auto summarise = [=] {
        QStringList lines{list->changes().summary(), comparison->marks().isPartial
                                                         ? tr("The viewport marks only some of them.")
                                                         : QString()};
        lines.removeAll(QString());
        summary->setText(lines.join(u'\n'));
    };
    connect(&list->changes(), &RowModel::reflowed, summary, summarise);
    connect(comparison, &Comparison::marksChanged, summary, summarise);
    layOutPanel(*this, {makeChooser(), marks}, *list)->insertWidget(1, summary);
}

QWidget* ChangesPanel::makeChooser() {
    QToolButton* chooser = iconButton("chevronDown", tr("Compare With"));
    chooser->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    chooser->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* menu = new QMenu(chooser);
    chooser->setMenu(menu);
    chooser->setPopupMode(QToolButton::InstantPopup);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { listBases(*menu); });
    const auto retitle = [this, chooser] {
        chooser->setText(withoutMnemonics(m_workspace.comparison().title()));
    };
    connect(&m_workspace.comparison(), &Comparison::changed, chooser, retitle);
    retitle();
    return chooser;
}

void ChangesPanel::listBases(QMenu& menu) {
    Comparison* comparison = &m_workspace.comparison();
    menu.clear();
    menu.addAction(tr("Since the Last Save"), comparison, &Comparison::compareWithSaved);
    menu.addAction(tr("Since You Left"), comparison, &Comparison::compareWithLeft)
        ->setEnabled(comparison->hasLeft());
    menu.addAction(tr("Since the Start"), comparison, [comparison] { comparison->compareWith({}); });
    menu.addSeparator();
    addCheckpointItems(menu, m_workspace.model().history,
                       [comparison](StepId step) { comparison->compareWith(step); });
    menu.addSeparator();
    menu.addAction(tr("For any other step, right-click it in the History panel"))->setEnabled(false);
}

} // namespace diorama
