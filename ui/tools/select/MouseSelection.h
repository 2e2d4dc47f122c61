// Selecting with the mouse: a click, a double click, or a box.
#pragma once

#include "core/scene/Key.h"
#include "ui/tools/Gesture.h"

#include <QRectF>

namespace diorama {

class Workspace;

/// What a click there would take, or `noKey`.
Key wholeAt(Workspace& workspace, QPointF pixel);
/// Whether the node drawn there is selected, or lies under one that is.
bool isOnSelection(Workspace& workspace, QPointF pixel);

/// With Shift or Ctrl it toggles.
void selectByClick(Workspace& workspace, const Pointer& pointer);
/// Goes one group further in.
void selectInside(Workspace& workspace, QPointF pixel);

/// With Shift it adds, and with Ctrl it takes away.
class BoxSelection : public Gesture {
public:
    BoxSelection(Workspace& workspace, const Pointer& start);

    void move(const Pointer& pointer) override { m_end = pointer; }
    void finish() override;
    void cancel() override {}
    void draw(Overlay& overlay) const override;
    QString hint() const override;

private:
    QRectF box() const { return QRectF(m_start.position, m_end.position).normalized(); }

    Workspace& m_workspace;
    Pointer m_start;
    Pointer m_end;
};

} // namespace diorama
