// Brings instances from the panel into the scene: as a stamp, or by a drag into the viewport.
#pragma once

#include "ui/tools/stamp/StampTool.h"

#include <QObject>

class QWidget;

namespace diorama {

class ToolController;

class PrefabPlacement : public QObject {
    Q_OBJECT

public:
    PrefabPlacement(Workspace& workspace, ToolController& tools, QWidget& viewport);

    /// For the one that is being stamped, it stops.
    void stamp(Key prefab);
    void stopStamping();
    /// `noKey` for none.
    Key stamped() const { return m_stamped; }

    /// A drag shows the instance as the stamp does, for as long as the pointer is over the viewport.
    void beginDrag(Key prefab);
    bool isDragging() const { return m_dragged != nullptr; }
    /// Returns whether it could be dropped there.
    bool drag(QPointF onScreen, Qt::KeyboardModifiers modifiers);
    void drop();
    void cancelDrag();

signals:
    void stampedChanged();

private:
    /// Null, with a notice, if no instance of it can be added just now.
    std::unique_ptr<StampTool> toolFor(Key prefab) const;

    Workspace& m_workspace;
    ToolController& m_tools;
    QWidget& m_viewport;
    Key m_stamped = noKey;
    std::unique_ptr<StampTool> m_dragged;
};

} // namespace diorama
