// What clicks and drags do in the list.
#include "ui/panels/outliner/OutlineList.h"
#include "ui/widgets/lists/RowPainter.h"
#include "ui/workspace/Workspace.h"

#include <QAction>
#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>

namespace diorama {
namespace {

constexpr int dragTickMs = 30;
constexpr int ticksToSpringOpen = 25;

} // namespace

void OutlineList::press(int row, const QMouseEvent& event) {
    const auto choosing = event.modifiers() & (Qt::ShiftModifier | Qt::ControlModifier);
    if (row < 0) {
        select(choosing || picking().isOn() ? m_workspace.selection().keys() : QList<Key>());
        return;
    }
    const Node node = m_model.nodeAt(row);
    const int x = event.pos().x();
    const int pastArrow = x - iconLeft(row);
    if (iconAt(x) <= 1 && !picking().isOn()) {
        const Field field = iconAt(x) == 0 ? Field::Visible : Field::Locked;
        m_workspace.submit(Set{{node.key}, field, !node.get<bool>(field)});
    } else if (pastArrow < 0 && pastArrow >= -indentStep - 4 && scene().childCount(node.key) > 0 &&
               !m_model.isSearching()) {
        setOpen(row, !m_model.showsChildrenAt(row), event.modifiers() != Qt::NoModifier);
    } else if (picking().isOn()) {
        picking().pick(node.key);
    } else if (event.type() == QEvent::MouseButtonDblClick && !choosing) {
        pastArrow < RowPainter::iconCell ? m_workspace.actions().find("view.frameSelection")->trigger()
                                         : rename(node.key);
    } else {
        placeCursor(row);
        // A press on one of several selected rows may begin a drag of them all, so it waits for the release.
        if (choosing || !m_workspace.selection().contains(node.key)) {
            choose(row, choosing);
        }
        m_drag = choosing ? std::optional<Drag>() : Drag{event.pos(), event.pos(), node.key};
    }
}

void OutlineList::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag || !event->buttons().testFlag(Qt::LeftButton)) {
        m_workspace.view().setHover(hoveredRow() < 0 ? noKey : m_model.keyAt(hoveredRow()));
        return;
    }
    m_drag->pointer = event->pos();
    m_drag->restingTicks = 0;
    if (m_drag->moving.isEmpty() &&
        (event->pos() - m_drag->start).manhattanLength() >= QApplication::startDragDistance()) {
        const QList<Key>& keys = m_workspace.selection().keys();
        m_drag->moving = {keys.begin(), keys.end()};
        m_dragTimer.start(dragTickMs);
        m_workspace.view().setHover(noKey);
    }
    aimDrag();
}

void OutlineList::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_model.catchUp();
    const std::optional<Drag> drag = m_drag;
    endDrag();
    if (drag && drag->drop) {
        moveTo(topsInOrder(scene(), drag->moving.values()), drag->drop->point);
    } else if (drag && drag->moving.isEmpty() && scene().contains(drag->pressed)) {
        m_anchor = drag->pressed;
        select({drag->pressed});
    }
}

void OutlineList::leaveEvent(QEvent* /*event*/) {
    m_workspace.view().setHover(noKey);
}

void OutlineList::aimDrag() {
    if (!m_drag || m_drag->moving.isEmpty()) {
        return;
    }
    const QPoint pointer = m_drag->pointer;
    const double height =
        double(std::clamp(pointer.y(), 0, viewport()->height()) + verticalOffset()) / rowRect(0).height();
    const Drop drop = dropAt(m_model.rows(), height, (pointer.x() - RowPainter::margin) / indentStep - 1);
    const bool isAllowed =
        pointer.x() >= 0 && pointer.x() < width() && canInsert(scene(), m_drag->moving, drop.point.parent);
    m_drag->drop = isAllowed ? std::optional(drop) : std::nullopt;
    viewport()->setCursor(isAllowed ? Qt::ClosedHandCursor : Qt::ForbiddenCursor);
    viewport()->update();
}

void OutlineList::tickDrag() {
    const int edge = rowRect(0).height();
    const int y = m_drag->pointer.y();
    const int beyond = y - std::clamp(y, edge, std::max(edge, viewport()->height() - edge));
    verticalScrollBar()->setValue(verticalScrollBar()->value() + beyond / 2);
    aimDrag();
    if (++m_drag->restingTicks == ticksToSpringOpen && m_drag->drop && m_drag->drop->isInto) {
        setOpen(m_drag->drop->row, true, false);
    }
}

void OutlineList::endDrag() {
    m_drag.reset();
    m_dragTimer.stop();
    viewport()->unsetCursor();
    viewport()->update();
}

} // namespace diorama
