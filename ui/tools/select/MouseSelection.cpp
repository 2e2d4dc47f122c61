#include "ui/tools/select/MouseSelection.h"

#include "core/base/Text.h"
#include "ui/tools/Drawing.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

namespace diorama {

Key wholeAt(Workspace& workspace, QPointF pixel) {
    return workspace.picker().wholeOf(workspace.picker().nodeAt(pixel));
}

bool isOnSelection(Workspace& workspace, QPointF pixel) {
    return workspace.picker().isSelected(workspace.picker().nodeAt(pixel));
}

void selectByClick(Workspace& workspace, const Pointer& pointer) {
    const Key key = wholeAt(workspace, pointer.position);
    if (!(pointer.modifiers & (Qt::ShiftModifier | Qt::ControlModifier))) {
        workspace.selection().set({key});
    } else if (key != noKey) {
        workspace.selection().toggle(key);
    }
}

void selectInside(Workspace& workspace, QPointF pixel) {
    Picker& picker = workspace.picker();
    const Key key = picker.nodeAt(pixel);
    workspace.selection().set({picker.wholeOf(key, picker.wholeOf(key))});
}

BoxSelection::BoxSelection(Workspace& workspace, const Pointer& start)
    : m_workspace(workspace), m_start(start), m_end(start) {}

void BoxSelection::finish() {
    const QList<Key> keys = m_workspace.picker().wholesOf(m_workspace.picker().nodesIn(box()));
    const Qt::KeyboardModifiers modifiers = m_start.modifiers | m_end.modifiers;
    if (modifiers.testFlag(Qt::ControlModifier)) {
        m_workspace.selection().remove(keys);
    } else if (modifiers.testFlag(Qt::ShiftModifier)) {
        m_workspace.selection().add(keys);
    } else {
        m_workspace.selection().set(keys);
    }
}

void BoxSelection::draw(Overlay& overlay) const {
    constexpr QColor color(120, 176, 255);
    const QPolygonF corners = QPolygonF(box()).first(4);
    fillPolygon(overlay, corners, faded(color, 0.16));
    outlinePolygon(overlay, corners, color, 1.25);
}

QString BoxSelection::hint() const {
    return Text::tr("Shift: add to the selection · Ctrl: take away from it · Esc: cancel");
}

} // namespace diorama
