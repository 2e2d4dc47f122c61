#include "ui/panels/history/HistoryList.h"

#include "core/scene/Hierarchy.h"
#include "ui/commands/HistoryCommands.h"
#include "ui/widgets/lists/RowPainter.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainterPath>

#include <bit>

namespace diorama {
namespace {

constexpr int laneWidth = 11;

} // namespace

HistoryList::HistoryList(Workspace& workspace)
    : RowList(tr("Steps"), nullptr), m_workspace(workspace), m_throttle(*this, [this] { catchUp(); }) {
    setRows(m_model);
    connect(&workspace.people(), &People::claimsChanged, viewport(), qOverload<>(&QWidget::update));
    catchUp();
    connect(&workspace, &Workspace::changed, this, [this] { m_throttle.request(); });
    connect(&workspace, &Workspace::modelSwapped, this, [this] { m_showsCurrent = true; });
    connect(&workspace, &Workspace::settled, this, [this](const Outcome& outcome) {
        using enum Outcome::Effect;
        m_showsCurrent =
            m_showsCurrent || (outcome.isMine && (outcome.effect == Travel || outcome.effect == NewStep));
    });
}

void HistoryList::catchUp() {
    m_model.show(m_workspace.model());
    if (std::exchange(m_showsCurrent, false) && !isTyping()) {
        showRow(m_model.rowOf(m_model.history().current()));
    }
}

void HistoryList::jump(StepId step) {
    if (step != m_workspace.draft().history.current()) {
        jumpTo(m_workspace, step);
    }
}

void HistoryList::name(StepId step) {
    m_throttle.flush();
    const History::Entry* entry = m_model.history().find(step);
    if (!entry) {
        m_workspace.notices().post({tr("There is no step to name yet.")});
        return;
    }
    const auto accept = [this, step](const QString& typed) {
        m_workspace.submit(Checkpoint{step, typed.trimmed()});
        return Result<>();
    };
    const auto closed = [this](bool isGone) {
        if (isGone) {
            m_workspace.notices().post({tr("The step that you were naming is no longer in the history.")});
        }
    };
    const int row = m_model.rowOf(step);
    startTyping(row, {entry->checkpoint, tr("Name of the checkpoint"), lanesWidth(row) + 2, accept, closed});
}

bool HistoryList::canRevert(int row) const {
    return m_model.entryAt(row) && m_model.stateAt(row) == StepModel::State::InEffect;
}

bool HistoryList::isUndone(int row) const {
    return m_model.stateAt(row) == StepModel::State::Undone;
}

void HistoryList::selectChangedBy(StepId step) {
    QList<Key> keys;
    if (const History::Entry* entry = m_model.history().find(step)) {
        for (const Change& change : entry->step->patch) {
            keys.append(change.key());
        }
    }
    keys.removeOne(environmentKey);
    m_workspace.selection().set(topmost(m_workspace.draft().scene, keys));
}

bool HistoryList::takesKey(const QKeyEvent& key) const {
    return RowList::takesKey(key) || key.key() == Qt::Key_F2 || key.key() == Qt::Key_Delete ||
           key.key() == Qt::Key_Insert || key.key() == Qt::Key_Space;
}

void HistoryList::actOnKey(const QKeyEvent& key, int row) {
    const StepId step = m_model.stepAt(row);
    if (isEnter(key)) {
        jump(step);
    } else if (key.key() == Qt::Key_F2) {
        name(step);
    } else if (key.key() == Qt::Key_Space) {
        selectChangedBy(step);
    } else if (key.key() == Qt::Key_Delete && canRevert(row)) {
        revert(m_workspace, step);
    } else if (key.key() == Qt::Key_Insert && isUndone(row)) {
        applyAgain(m_workspace, step);
    }
}

void HistoryList::press(int row, const QMouseEvent& event) {
    // The second click of two would fall on whichever step has moved under the pointer.
    if (row < 0 || event.type() == QEvent::MouseButtonDblClick) {
        return;
    }
    placeCursor(row);
    const StepId step = m_model.stepAt(row);
    const int button = step.isNull() ? -1 : iconAt(event.pos().x());
    if (button == 0) {
        name(step);
    } else if (button == 1 && canRevert(row)) {
        revert(m_workspace, step);
    } else if (button == 1 && isUndone(row)) {
        applyAgain(m_workspace, step);
    } else {
        jump(step);
    }
}

void HistoryList::openMenu(int row, QPoint onScreen) {
    if (row < 0) {
        return;
    }
    placeCursor(row);
    const StepId step = m_model.stepAt(row);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(icon("history"), tr("Go to This Step"), this, [this, step] { jump(step); })
        ->setEnabled(step != m_model.history().current());
    if (const History::Entry* entry = m_model.entryAt(row)) {
        menu->addAction(icon("reset"), tr("Revert Only This Step"), Qt::Key_Delete, this,
                        [this, step] { revert(m_workspace, step); })
            ->setEnabled(canRevert(row));
        menu->addAction(icon("redo"), tr("Apply Again"), Qt::Key_Insert, this,
                        [this, step] { applyAgain(m_workspace, step); })
            ->setEnabled(isUndone(row));
        menu->addAction(icon("select"), tr("Select What It Changed"), Qt::Key_Space, this,
                        [this, step] { selectChangedBy(step); });
        menu->addSeparator();
        const bool isNamed = !entry->checkpoint.isEmpty();
        menu->addAction(icon("checkpoint"), isNamed ? tr("Rename Checkpoint") : tr("Name as Checkpoint"),
                        Qt::Key_F2, this, [this, step] { name(step); });
        if (isNamed) {
            menu->addAction(tr("Remove Checkpoint"), this, [this, step] {
                m_workspace.submit(Checkpoint{step, {}});
            });
        }
    }
    menu->popup(onScreen);
}

int HistoryList::lanesWidth(int row) const {
    const LaneRow& lanes = m_model.lanesAt(row);
    const unsigned used =
        lanes.newer | lanes.older | 1U << lanes.lane | 1U << lanes.joining | 1U << lanes.merged;
    return int(std::bit_width(used)) * laneWidth + 8;
}

void HistoryList::paintRow(RowPainter& painter, int row) const {
    using enum RowPainter::Side;
    using enum RowPainter::Tone;
    if (m_model.stepAt(row) == m_model.history().current()) {
        painter.fill(QPalette::Highlight);
    }
    paintLanes(painter, row);
    if (const History::Entry* entry = m_model.entryAt(row)) {
        if (row == hoveredRow()) {
            painter.icon(icon("checkpoint"), Right);
            painter.icon(icon(canRevert(row) ? "reset" : isUndone(row) ? "redo" : ""), Right);
        }
        // The dot's colour and the tooltip still say whose an undone step is.
        const QString undoer = m_model.undoerAt(row);
        undoer.isEmpty() ? painter.text(entry->step->author.name, Right, Quiet, 0.3)
                         : painter.text(tr("undone by %1").arg(undoer), Right, Quiet, 0.5);
        if (const History& history = m_model.history();
            entry->step->id == history.head() && history.head() != history.current()) {
            painter.badge(tr("Latest"), Left, warningColor, Qt::black, 0.5);
        }
        if (!entry->checkpoint.isEmpty()) {
            painter.badge(entry->checkpoint, Left, painter.color(QPalette::Link), Qt::white, 0.65);
        }
    }
    const StepModel::State state = m_model.stateAt(row);
    painter.text(m_model.textAt(row), Left,
                 state == StepModel::State::InEffect ? Normal
                 : state == StepModel::State::Undone ? Quiet
                                                     : Struck);
}

void HistoryList::paintLanes(RowPainter& painter, int row) const {
    const LaneRow& lanes = m_model.lanesAt(row);
    const QRectF cell = painter.take(lanesWidth(row));
    const auto at = [&](int lane, double share) {
        return QPointF(cell.left() + 9 + lane * laneWidth, cell.top() + share * cell.height());
    };
    QPainterPath lines;
    for (int lane = 0; lane < maxLanes; ++lane) {
        const bool goesUp = (lanes.newer >> lane & 1) != 0;
        const bool goesDown = (lanes.older >> lane & 1) != 0 && (goesUp || lane == lanes.lane);
        lines.moveTo(at(lane, goesUp ? 0 : 0.5));
        lines.lineTo(at(lane, goesDown ? 1 : 0.5));
    }
    if (lanes.joining != lanes.joined) {
        lines.moveTo(at(lanes.joining, 0.5));
        lines.cubicTo(at(lanes.joining, 0.9), at(lanes.joined, 0.7), at(lanes.joined, 1));
    }
    if (lanes.merged != lanes.lane) {
        lines.moveTo(at(lanes.lane, 0.5));
        lines.cubicTo(at(lanes.merged, 0.5), at(lanes.merged, 0.7), at(lanes.merged, 1));
    }
    QPainter& pen = painter.painter();
    pen.strokePath(lines, QPen(painter.color(QPalette::Light), 2, Qt::SolidLine, Qt::FlatCap));

    const History::Entry* entry = m_model.entryAt(row);
    const QColor color =
        entry ? m_workspace.people().colorOf(entry->step->author) : painter.color(QPalette::PlaceholderText);
    pen.setPen(QPen(color, 1.6));
    pen.setBrush(isUndone(row) ? painter.color(QPalette::Base) : color);
    pen.drawEllipse(at(lanes.lane, 0.5), 3.6, 3.6);
}

} // namespace diorama
