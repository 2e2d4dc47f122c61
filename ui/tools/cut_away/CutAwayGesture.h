// The height of the cut-away follows the pointer up and down, or a typed number, until a click keeps it.
#pragma once

#include "ui/tools/Gesture.h"
#include "ui/tools/transform/TypedNumber.h"

namespace diorama {

class Workspace;

/// In metres. A cut this far above a floor goes through its doors and windows, as a floor plan's does.
inline constexpr double cutAboveFloor = 2;

class CutAwayGesture : public Gesture {
public:
    /// It begins at what is seen at that pixel.
    CutAwayGesture(Workspace& workspace, QPointF pixel);

    void move(const Pointer& pointer) override;
    void cancel() override;
    void handleKey(const QKeyEvent& event) override;
    void draw(Overlay& overlay) const override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::SizeVerCursor; }

private:
    Workspace& m_workspace;
    std::optional<double> m_before;
    double m_startHeight = 0;
    double m_metresPerPixel = 0;
    /// Where the pointer was first seen in the view.
    std::optional<QPointF> m_startPixel;
    QPointF m_pixel;
    TypedNumber m_typed;
};

} // namespace diorama
