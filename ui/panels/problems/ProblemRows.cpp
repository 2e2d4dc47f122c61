#include "ui/panels/problems/ProblemRows.h"

#include "ui/panels/problems/ShowProblem.h"
#include "ui/widgets/lists/RowPainter.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/widgets/theme/Theme.h"

#include <QKeyEvent>

namespace diorama {

ProblemRows::ProblemRows(Workspace& workspace) : RowList(tr("Problems"), nullptr), m_workspace(workspace) {
    setRows(m_model);
}

void ProblemRows::showList(const ProblemList& list) {
    const auto id = m_chosen < 0 ? std::nullopt : std::optional(m_model.idAt(m_chosen));
    m_model.show(list);
    m_chosen = id ? m_model.rowOfId(*id) : -1;
    placeCursor(m_chosen >= 0 ? m_chosen : cursorRow());
}

QString ProblemRows::emptyText() const {
    return tr("No problems were found.");
}

void ProblemRows::goTo(int row, Qt::KeyboardModifiers /*modifiers*/) {
    m_chosen = row;
    emit chosen();
    showRow(row);
    viewport()->update();
    if (const Problem* problem = m_model.problemAt(row)) {
        showProblem(m_workspace, m_model.list(), *problem);
    }
}

void ProblemRows::actOnKey(const QKeyEvent& key, int row) {
    if (isEnter(key)) {
        row == m_chosen ? emit fixRequested() : goTo(row, {});
    }
}

void ProblemRows::press(int row, const QMouseEvent& /*event*/) {
    if (row >= 0) {
        goTo(row, {});
    }
}

void ProblemRows::paintRow(RowPainter& painter, int row) const {
    using enum RowPainter::Side;
    if (row == m_chosen) {
        painter.fill(QPalette::Highlight);
    }
    if (const Problem* problem = m_model.problemAt(row)) {
        painter.icon(iconOf(m_model.list().objectOf(*problem).kind));
        painter.text(m_model.textAt(row));
        return;
    }
    painter.badge(QLocale().toString(m_model.list().countOf(m_model.causeAt(row))), Right,
                  {warningColor.red(), warningColor.green(), warningColor.blue(), 64},
                  painter.color(QPalette::Text));
    painter.text(m_model.textAt(row), Left,
                 row == m_chosen ? RowPainter::Tone::Normal : RowPainter::Tone::Quiet);
}

} // namespace diorama
