// Puts down copies of one model, a click and a step for each. The next copy shows under the pointer.
#pragma once

#include "core/edit/Edit.h"
#include "core/geometry/Bounds.h"
#include "core/import/Conversion.h"
#include "ui/tools/Tool.h"

#include <QSet>

namespace diorama {

class Workspace;

class StampTool : public Tool {
public:
    StampTool(Workspace& workspace, ImportedFile file);

    void hover(const std::optional<Pointer>& pointer) override;
    /// Keeps the copy that shows, which is where the button came up.
    void click(const Pointer& press, bool isDouble) override;
    /// R turns the next copy, also with Ctrl, which is held for snapping.
    bool takesKey(const QKeyEvent& event) const override;
    void pressKey(const QKeyEvent& event) override;
    QString hint() const override;

private:
    Transform placeAt(const Pointer& pointer) const;

    Workspace& m_workspace;
    ImportedFile m_file;
    Bounds m_extent;
    /// The copy that shows, its root first. These keys never enter the scene.
    Add m_ghost;
    QSet<Key> m_ghostKeys;
    int m_quarters = 0;
    std::optional<Transform> m_shown;
    QPointF m_pixel;
    /// No copy shows until the pointer moves on, or it would sit on the last one.
    std::optional<QPointF> m_pressedAt;
};

} // namespace diorama
