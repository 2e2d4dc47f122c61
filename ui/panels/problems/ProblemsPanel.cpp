#include "ui/panels/problems/ProblemsPanel.h"

#include "core/problems/Fixes.h"
#include "ui/panels/problems/ProblemMonitor.h"
#include "ui/panels/problems/ProblemRows.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace diorama {

ProblemsPanel::ProblemsPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_monitor(new ProblemMonitor(workspace, this)),
      m_rows(new ProblemRows(workspace)), m_details(new QWidget), m_detailsLayout(new QVBoxLayout(m_details)),
      m_text(plainLabel()), m_fix(new QPushButton), m_fixAll(new QPushButton(tr("Fix All"))),
      m_throttle(*this, [this] {
          m_rows->showList(m_monitor->list());
          showChosen();
      }) {
    m_text->setWordWrap(true);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_fix->setAccessibleName(tr("Fix"));
    // A long name must not widen the dock.
    m_fix->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_fix->setMinimumWidth(60);
    setRole(m_fix, Role::Primary);
    m_fixAll->setAccessibleName(m_fixAll->text());
    m_fixAll->setToolTip(tr("Fixes all problems of this kind whose fix loses nothing else, as one step"));
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(m_fix);
    buttons->addWidget(m_fixAll);
    m_detailsLayout->setContentsMargins(10, 6, 8, 6);
    m_detailsLayout->addWidget(m_text, 1);
    m_detailsLayout->addLayout(buttons);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(0);
    column->addWidget(m_rows, 1);
    column->addWidget(m_details);
    setFocusProxy(m_rows);

    connect(m_monitor, &ProblemMonitor::changed, &m_throttle, &Throttle::request);
    connect(&workspace.people(), &People::readOnlyChanged, this, &ProblemsPanel::showChosen);
    connect(m_rows, &ProblemRows::chosen, this, &ProblemsPanel::showChosen);
    connect(m_rows, &ProblemRows::fixRequested, this, &ProblemsPanel::fixChosen);
    connect(m_fix, &QPushButton::clicked, this, &ProblemsPanel::fixChosen);
    connect(m_fixAll, &QPushButton::clicked, this, &ProblemsPanel::fixAll);
    showChosen();
}

void ProblemsPanel::resizeEvent(QResizeEvent* /*event*/) {
    m_detailsLayout->setDirection(width() > 500 ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void ProblemsPanel::showChosen() {
    const int row = m_rows->chosenRow();
    if (row < 0) {
        if (m_details->isAncestorOf(focusWidget())) {
            m_rows->setFocus();
        }
        m_details->hide();
        return;
    }
    const ProblemList& list = m_rows->problems().list();
    const Problem::Cause cause = m_rows->problems().causeAt(row);
    const Problem* problem = m_rows->problems().problemAt(row);
    const qsizetype count = list.countOf(cause);
    const auto fix = problem ? ProblemFixer(list, m_workspace.draft()).fixFor(*problem) : std::nullopt;
    m_text->setText(problem ? list.textOf(*problem).simplified()
                    : count > maxListedProblems
                        ? tr("The first %L1 of %L2 are listed.").arg(maxListedProblems).arg(count)
                        : tr("%Ln problem(s)", nullptr, int(count)));
    if (fix) {
        m_fix->setText(withoutMnemonics(fix->label.simplified() + (fix->warning.isEmpty() ? "" : "…")));
        m_fix->setToolTip(plainToolTip(fix->warning.isEmpty() ? fix->label : fix->warning));
    }
    m_fix->setVisible(fix.has_value());
    m_fixAll->setVisible(mayHaveFix(cause) && (count > 1 || !problem));
    for (QPushButton* button : {m_fix, m_fixAll}) {
        button->setEnabled(!m_workspace.people().isReadOnly());
    }
    m_details->show();
    // The list makes room for the details, and must then still show its chosen row.
    layout()->activate();
}

void ProblemsPanel::fixChosen() {
    const int row = m_rows->chosenRow();
    const Problem* problem = row < 0 ? nullptr : m_rows->problems().problemAt(row);
    const auto fix = problem ? ProblemFixer(m_rows->problems().list(), m_workspace.draft()).fixFor(*problem)
                             : std::nullopt;
    if (fix && m_workspace.people().allowsEditing() &&
        (fix->warning.isEmpty() ||
         m_workspace.notices().confirm(fix->warning.simplified(),
                                       withoutMnemonics(fix->label.simplified())))) {
        m_workspace.submit(fix->edit());
    }
}

void ProblemsPanel::fixAll() {
    const ProblemList list = m_rows->problems().list();
    const Problem::Cause cause = m_rows->problems().causeAt(m_rows->chosenRow());
    const auto [edit, fixed] = ProblemFixer(list, m_workspace.draft()).fixAll(cause, maxListedProblems);
    if (edit && m_workspace.submit(*edit).isNull()) {
        return;
    }
    if (const qsizetype left = std::min(list.countOf(cause), maxListedProblems) - fixed; left > 0) {
        m_workspace.notices().post(
            {tr("%Ln problem(s) could not be fixed without asking.", nullptr, int(left))});
    }
}

} // namespace diorama
