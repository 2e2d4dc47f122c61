// Paints the mix onto whatever is under the pointer, and with Ctrl takes it away. Each stroke is one step.
#pragma once

#include "ui/tools/land/BrushTool.h"

namespace diorama {

class ScatterTool : public BrushTool {
public:
    using BrushTool::BrushTool;

    void hover(const std::optional<Pointer>& pointer) override;
    void click(const Pointer& press, bool isDouble) override;
    std::unique_ptr<Gesture> beginDrag(const Pointer& press) override;
    void draw(Overlay& overlay) const override;
    QString hint() const override;

private:
    class Strewing;

    void drawRing(Overlay& overlay, const std::optional<NodeHit>& spot) const;
    SurfaceLookup surfaces() const;
    std::optional<NodeHit> surfaceAt(QPointF pixel) const;

    /// The same for all its strokes, so that where they overlap the objects stand no closer.
    quint64 m_seed = randomBits();
    std::optional<NodeHit> m_spot;
    bool m_erases = false;
};

} // namespace diorama
