#include "ui/tools/measure/FigureGesture.h"

#include "core/base/Text.h"
#include "ui/tools/Drawing.h"
#include "ui/tools/measure/LengthText.h"
#include "ui/tools/walk/StandingSpot.h"
#include "ui/workspace/Workspace.h"

namespace diorama {

FigureGesture::FigureGesture(Workspace& workspace, QPointF pixel)
    : m_workspace(workspace), m_before(workspace.view().figure()) {
    standAt(pixel);
}

void FigureGesture::move(const Pointer& pointer) {
    if (pointer.isInView) {
        standAt(pointer.position);
    }
}

void FigureGesture::cancel() {
    m_workspace.view().setFigure(m_before);
}

void FigureGesture::draw(Overlay& overlay) const {
    const ViewState& view = m_workspace.view();
    const Figure figure = view.figure().value_or(Figure());
    if (const auto head = view.camera().project(figure.feet + glm::dvec3(0, figure.height, 0))) {
        overlay.labels.append({*head - QPointF(0, 18), lengthText(figure.height), neutralColor, plateColor});
    }
}

QString FigureGesture::hint() const {
    return Text::tr("Click: leave the figure here · Esc: cancel");
}

void FigureGesture::standAt(QPointF pixel) {
    constexpr double clearance = 0.3;
    ViewState& view = m_workspace.view();
    view.setFigure(
        Figure{standingSpotAt(m_workspace, pixel, clearance), view.camera().viewpoint().heading() + 180});
}

} // namespace diorama
