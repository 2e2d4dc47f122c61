// The figure for scale follows the pointer until a click leaves it standing.
#pragma once

#include "ui/tools/Gesture.h"
#include "ui/workspace/Figure.h"

#include <optional>

namespace diorama {

class Workspace;

class FigureGesture : public Gesture {
public:
    FigureGesture(Workspace& workspace, QPointF pixel);

    void move(const Pointer& pointer) override;
    void cancel() override;
    void draw(Overlay& overlay) const override;
    QString hint() const override;

private:
    void standAt(QPointF pixel);

    Workspace& m_workspace;
    std::optional<Figure> m_before;
};

} // namespace diorama
