#include "ui/panels/palette/CommandList.h"

#include "ui/widgets/lists/RowPainter.h"
#include "ui/widgets/theme/Icons.h"

#include <QAction>

namespace diorama {

CommandList::CommandList(const Actions& actions) : RowList(tr("Commands"), nullptr), m_model(actions) {
    setRows(m_model);
    setFocusPolicy(Qt::NoFocus);
}

void CommandList::search(const QString& text) {
    m_model.search(Query(text));
    showRow(0);
}

QString CommandList::emptyText() const {
    return tr("No command has that name.");
}

void CommandList::actOnKey(const QKeyEvent& key, int row) {
    if (isEnter(key)) {
        run(row);
    }
}

void CommandList::press(int row, const QMouseEvent& /*event*/) {
    if (row >= 0) {
        run(row);
    }
}

void CommandList::run(int row) {
    if (QAction* action = m_model.at(row).action; action->isEnabled()) {
        m_model.noteUse(action);
        // First, so that the action finds the keyboard where it was, and may move it.
        window()->hide();
        QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
    }
}

void CommandList::paintRow(RowPainter& painter, int row) const {
    using enum RowPainter::Side;
    using enum RowPainter::Tone;
    const CommandModel::Command& command = m_model.at(row);
    const RowPainter::Tone tone = command.action->isEnabled() ? Normal : Quiet;
    if (row == cursorRow()) {
        painter.fill(QPalette::Highlight);
    }
    for (const QKeySequence& shortcut : command.action->shortcuts().mid(0, 2)) {
        painter.badge(shortcut.toString(QKeySequence::NativeText), Right, {128, 128, 128, 44},
                      painter.color(tone == Normal ? QPalette::Text : QPalette::PlaceholderText));
    }
    painter.icon(icon(command.action->isChecked() ? "check" : command.icon), Left, tone);
    painter.text(command.text, Left, tone, 0.8);
    painter.text(command.place, Left, Quiet);
}

} // namespace diorama
