// Raises, lowers, smooths, flattens or paints the terrain under the pointer. Each stroke is one step.
#pragma once

#include "ui/tools/land/BrushTool.h"

namespace diorama {

class SculptTool : public BrushTool {
public:
    using BrushTool::BrushTool;

    void hover(const std::optional<Pointer>& pointer) override;
    void click(const Pointer& press, bool isDouble) override;
    std::unique_ptr<Gesture> beginDrag(const Pointer& press) override;
    void draw(Overlay& overlay) const override;
    QString hint() const override;

private:
    class Stroking;

    struct Spot {
        Key terrain = noKey;
        /// In the terrain's own space.
        glm::dvec3 place{0};
    };

    /// It looks through all that stands on the ground, and sees that ground without any stroke in progress.
    std::optional<Spot> spotAt(QPointF pixel, Key onlyOn = noKey) const;
    /// With no key and no points. Nothing if there can be none there, which the person is told.
    std::optional<Node> strokeFrom(const Spot& spot, Qt::KeyboardModifiers modifiers) const;

    void drawRing(Overlay& overlay, const std::optional<Spot>& spot) const;

    std::optional<Spot> m_spot;
    bool m_isReversed = false;
};

} // namespace diorama
