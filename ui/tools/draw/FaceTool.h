// Moves one side of a shape, or of several at once. A side is taken where it is seen, or by the dot that each
// side of a selected shape has, which also reaches those that are hidden.
#pragma once

#include "core/authoring/blockout/Sides.h"
#include "ui/tools/Tool.h"

namespace diorama {

class Workspace;

class FaceTool : public Tool {
public:
    explicit FaceTool(Workspace& workspace) : m_workspace(workspace) {}

    void hover(const std::optional<Pointer>& pointer) override;
    /// Selects, as the select tool does.
    void click(const Pointer& press, bool isDouble) override;
    bool hasDrags() const override { return true; }
    std::unique_ptr<Gesture> beginDrag(const Pointer& press) override;
    void draw(Overlay& overlay) const override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return m_hovered ? Qt::OpenHandCursor : Qt::ArrowCursor; }

private:
    struct TakenSide {
        ShapeSide side;
        glm::dvec3 point{0};
    };

    QList<TakenSide> dots() const;
    std::optional<TakenSide> sideAt(QPointF pixel) const;

    Workspace& m_workspace;
    std::optional<TakenSide> m_hovered;
};

} // namespace diorama
