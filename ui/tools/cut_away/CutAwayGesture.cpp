#include "ui/tools/cut_away/CutAwayGesture.h"

#include "core/base/Text.h"
#include "ui/tools/Drawing.h"
#include "ui/tools/measure/LengthText.h"
#include "ui/tools/transform/DragConstraint.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

#include <QKeyEvent>

namespace diorama {

CutAwayGesture::CutAwayGesture(Workspace& workspace, QPointF pixel)
    : m_workspace(workspace), m_before(workspace.view().cutHeight()), m_pixel(pixel) {
    const glm::dvec3 point = workspace.picker().pointAt(pixel);
    // A cut at the ground would leave nothing to see.
    m_startHeight = std::abs(point.y) < cutAboveFloor / 4 ? point.y + cutAboveFloor : point.y;
    m_metresPerPixel = workspace.view().camera().metresPerPixel(point);
}

void CutAwayGesture::move(const Pointer& pointer) {
    if (pointer.isInView) {
        m_pixel = pointer.position;
        m_startPixel = m_startPixel.value_or(m_pixel);
    }
    const Settings& settings = m_workspace.view().settings();
    const bool snaps = settings.snapsToSteps != pointer.modifiers.testFlag(Qt::ControlModifier);
    // Round numbers, as fine as the view is close.
    const double step = snaps ? settings.moveStep : std::pow(10, std::ceil(std::log10(m_metresPerPixel)));
    const double rise = (m_startPixel.value_or(m_pixel) - m_pixel).y() * m_metresPerPixel;
    m_workspace.view().setCutHeight(m_typed.value().value_or(roundedTo(m_startHeight + rise, step)));
}

void CutAwayGesture::cancel() {
    m_workspace.view().setCutHeight(m_before);
}

void CutAwayGesture::handleKey(const QKeyEvent& event) {
    if (event.type() == QEvent::KeyPress) {
        m_typed.take(event);
    }
}

void CutAwayGesture::draw(Overlay& overlay) const {
    const ViewState& view = m_workspace.view();
    drawBesideCursor(overlay, m_pixel, view.camera().size(),
                     m_typed.isEmpty() ? lengthText(view.cutHeight().value_or(0))
                                       : Text::tr("%1 m").arg(m_typed.text()));
}

QString CutAwayGesture::hint() const {
    return Text::tr("Move up or down, or type a height · Click: keep · Ctrl: snap · Esc: cancel");
}

} // namespace diorama
