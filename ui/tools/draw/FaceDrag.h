// The drag of a shape's side, and of those that move with it.
#pragma once

#include "core/authoring/blockout/Sides.h"
#include "ui/tools/draw/FaceSnap.h"
#include "ui/tools/draw/Pull.h"
#include "ui/tools/transform/TypedNumber.h"

namespace diorama {

/// Highlights them where they are drawn now.
void drawSides(Overlay& overlay, const Workspace& workspace, const QList<ShapeSide>& sides);

class FaceDrag : public Gesture {
public:
    FaceDrag(Workspace& workspace, const ShapeSide& side, const SidePlace& place, const Pull& pull);

    void move(const Pointer& pointer) override;
    void finish() override;
    void cancel() override;
    void handleKey(const QKeyEvent& event) override;
    bool hasLostItsNodes() const override;
    void draw(Overlay& overlay) const override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::ClosedHandCursor; }

private:
    double snapped(const Pointer& pointer, double distance) const;

    Workspace& m_workspace;
    /// The one that was taken comes first.
    QList<ShapeSide> m_sides;
    SidePlace m_place;
    Pull m_pull;
    FaceSnap m_snap;
    TypedNumber m_typed;
    double m_pulled = 0;
    double m_distance = 0;
    QPointF m_cursor;
};

} // namespace diorama
