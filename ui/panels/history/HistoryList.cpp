#include "ui/panels/history/HistoryList.h"

#include "core/evaluate/prefabs/ShownKeys.h"
#include "core/scene/Hierarchy.h"
#include "ui/commands/HistoryCommands.h"
#include "ui/commands/owners/OwnerCommands.h"
#include "ui/widgets/lists/RowPainter.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"
#include "ui/workspace/past/Comparison.h"
#include "ui/workspace/past/PastView.h"
#include "ui/workspace/past/TimeWords.h"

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
    connect(&workspace, &Workspace::modelSwapped, this, [this] {
        m_showsCurrent = true;
        setPerson({});
    });
    connect(&workspace.selection(), &Selection::changed, this, [this] {
        if (m_followsSelection) {
            m_throttle.request();
        }
    });
    connect(&workspace.pastView(), &PastView::changed, this,
            [this, shown = std::optional<StepId>()]() mutable {
                const PastView& past = m_workspace.pastView();
                const auto step = past.isShowing() ? std::optional(past.stepId()) : std::nullopt;
                if (const int row = step ? m_model.rowOf(*step) : -1;
                    std::exchange(shown, step) != step && row >= 0 && !isTyping()) {
                    showRow(row);
                }
                viewport()->update();
            });
    connect(&workspace, &Workspace::settled, this, [this](const Outcome& outcome) {
        using enum Outcome::Effect;
        m_showsCurrent =
            m_showsCurrent || (outcome.isMine && (outcome.effect == Travel || outcome.effect == NewStep));
    });
}

void HistoryList::catchUp() {
    followSelection();
    m_model.show(m_workspace.model(), m_filter);
    const int row = m_model.rowOf(m_model.history().current());
    if (std::exchange(m_showsCurrent, false) && row >= 0 && !isTyping()) {
        showRow(row > 0 && m_model.isHeading(row - 1) ? row - 1 : row);
        showRow(row);
    }
}

void HistoryList::followSelection() {
    const QList<Key>& selected = m_workspace.selection().keys();
    // An earlier scene may lack the object, or some of what lies under it. Its steps stay listed.
    const bool isKept = m_workspace.pastView().isShowing() && m_filter.objects &&
                        std::ranges::all_of(selected, [this](Key key) { return m_filter.objects->has(key); });
    if (!m_followsSelection) {
        m_filter.objects.reset();
    } else if (!isKept) {
        m_filter.objects.emplace(m_workspace.shown(), selected);
    }
}

void HistoryList::setPerson(const std::optional<Person>& person) {
    m_filter.person = person;
    m_throttle.request();
    emit filterChanged();
}

void HistoryList::setFollowsSelection(bool follows) {
    m_followsSelection = follows;
    m_throttle.request();
    emit filterChanged();
}

QString HistoryList::emptyText() const {
    return m_followsSelection && m_workspace.selection().isEmpty() ? tr("Select an object to see its steps.")
                                                                   : tr("There are no such steps.");
}

void HistoryList::lookAt(StepId step) {
    PastView& past = m_workspace.pastView();
    step == m_workspace.model().history.current() ? past.end() : past.show(step);
}

void HistoryList::compareWith(StepId step) {
    m_workspace.pastView().end();
    m_workspace.comparison().compareWith(step);
    m_workspace.comparison().setMarked(true);
    if (QAction* reveal = m_workspace.actions().find("panel.changes")) {
        reveal->trigger();
    }
}

void HistoryList::goTo(int row, Qt::KeyboardModifiers /*modifiers*/) {
    if (m_model.isHeading(row)) {
        const bool goesUp = row > 0 && row < cursorRow();
        showRow(row);
        row += goesUp ? -1 : 1;
    }
    showRow(row);
    if (m_workspace.pastView().isShowing()) {
        m_workspace.pastView().show(m_model.stepAt(row));
    }
}

void HistoryList::jump(StepId step) {
    if (step != m_workspace.draft().history.current()) {
        jumpTo(m_workspace, step);
    }
}

void HistoryList::name(StepId step) {
    if (m_model.isFiltered() && m_model.rowOf(step) < 0) {
        setPerson({});
        setFollowsSelection(false);
    }
    m_throttle.flush();
    const History::Entry* entry = m_model.history().find(step);
    if (!entry || m_model.rowOf(step) < 0) {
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
    m_workspace.selection().set(objectsAmong(m_workspace.shown(), shownKeysOf(m_workspace.shown(), keys)));
}

bool HistoryList::takesKey(const QKeyEvent& key) const {
    return RowList::takesKey(key) || key.key() == Qt::Key_F2 || key.key() == Qt::Key_Delete ||
           key.key() == Qt::Key_Insert || key.key() == Qt::Key_Space;
}

void HistoryList::actOnKey(const QKeyEvent& key, int row) {
    const StepId step = m_model.stepAt(row);
    if (isEnter(key)) {
        lookAt(step);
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
    if (row < 0 || m_model.isHeading(row) || event.type() == QEvent::MouseButtonDblClick) {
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
        lookAt(step);
    }
}

void HistoryList::openMenu(int row, QPoint onScreen) {
    if (row < 0 || m_model.isHeading(row)) {
        return;
    }
    placeCursor(row);
    const StepId step = m_model.stepAt(row);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(icon("visible"), tr("Look at This Step"), Qt::Key_Return, this,
                    [this, step] { lookAt(step); });
    menu->addAction(icon("search"), tr("Show Changes Since This Step"), this,
                    [this, step] { compareWith(step); });
    menu->addSeparator();
    menu->addAction(icon("history"), tr("Take the Whole Room to This Step"), this,
                    [this, step] { jump(step); })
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
    addStepItems(*menu, m_workspace, step);
    menu->popup(onScreen);
}

int HistoryList::lanesWidth(int row) const {
    if (m_model.isFiltered()) {
        return laneWidth + 8;
    }
    const LaneRow& lanes = m_model.lanesAt(row);
    const unsigned used =
        lanes.newer | lanes.older | 1U << lanes.lane | 1U << lanes.joining | 1U << lanes.merged;
    return int(std::bit_width(used)) * laneWidth + 8;
}

void HistoryList::paintRow(RowPainter& painter, int row) const {
    using enum RowPainter::Side;
    using enum RowPainter::Tone;
    if (m_model.isHeading(row)) {
        paintHeading(painter, row);
        return;
    }
    const PastView& past = m_workspace.pastView();
    const StepId current = m_model.history().current();
    if (m_model.stepAt(row) == (past.isShowing() ? past.stepId() : current)) {
        painter.fill(QPalette::Highlight);
    }
    paintLanes(painter, row);
    if (const History::Entry* entry = m_model.entryAt(row)) {
        if (row == hoveredRow()) {
            painter.icon(icon("checkpoint"), Right);
            painter.icon(icon(canRevert(row) ? "reset" : isUndone(row) ? "redo" : ""), Right);
        }
        if (row != hoveredRow() && entry->step->time != WallTime()) {
            painter.text(clockInWords(entry->step->time), Right, Quiet);
        }
        // The dot's colour and the tooltip still say whose an undone step is.
        const QString undoer = m_model.undoerAt(row);
        const QString& author = entry->step->author.name;
        // A namesake's tag is at the end, which is what a narrow cell cuts off.
        undoer.isEmpty() ? painter.text(author, Right, Quiet, author.contains(u'#') ? 0.6 : 0.3)
                         : painter.text(tr("undone by %1").arg(undoer), Right, Quiet, 0.5);
        if (const History& history = m_model.history();
            entry->step->id == history.head() && history.head() != history.current()) {
            painter.badge(tr("Latest"), Left, warningColor, Qt::black, 0.5);
        }
        if (!entry->checkpoint.isEmpty()) {
            painter.badge(entry->checkpoint, Left, painter.color(QPalette::Link), Qt::white, 0.65);
        }
    }
    if (past.isShowing() && m_model.stepAt(row) == current) {
        painter.badge(tr("Now"), Left, goodColor, Qt::black, 0.5);
    }
    const StepModel::State state = m_model.stateAt(row);
    painter.text(m_model.textAt(row), Left,
                 state == StepModel::State::InEffect ? Normal
                 : state == StepModel::State::Undone ? Quiet
                                                     : Struck);
}

void HistoryList::paintHeading(RowPainter& painter, int row) const {
    const QRectF cell = painter.take(lanesWidth(row));
    QPainter& pen = painter.painter();
    pen.save();
    pen.setPen(QPen(painter.color(QPalette::Light), 2, Qt::SolidLine, Qt::FlatCap));
    for (int lane = 0; lane < maxLanes && !m_model.isFiltered(); ++lane) {
        if (const double x = cell.left() + 9 + lane * laneWidth;
            (m_model.lanesAt(row).newer >> lane & 1) != 0) {
            pen.drawLine(QLineF(x, cell.top(), x, cell.bottom()));
        }
    }
    QFont bold = pen.font();
    bold.setBold(true);
    pen.setFont(bold);
    painter.text(m_model.textAt(row), RowPainter::Side::Left, RowPainter::Tone::Quiet);
    pen.restore();
}

void HistoryList::paintLanes(RowPainter& painter, int row) const {
    // Lines would lead to steps that are not listed.
    const LaneRow lanes = m_model.isFiltered() ? LaneRow() : m_model.lanesAt(row);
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
