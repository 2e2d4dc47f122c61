// Turning about an axis, by as many whole turns as the pointer goes round.
#include "core/base/Text.h"
#include "ui/tools/Drawing.h"
#include "ui/tools/transform/DragConstraint.h"
#include "ui/tools/transform/Gizmo.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

class TurnConstraint : public DragConstraint {
public:
    explicit TurnConstraint(const DragContext& context)
        : m_context(context),
          m_screen(ScreenFrame::at(context.workspace.view().camera(), context.frame.origin)
                       .value_or(ScreenFrame())) {
        const Viewpoint& view = context.workspace.view().camera().viewpoint();
        if (context.handle.shape == Handle::Shape::Free) {
            m_ring = {view.right(), view.up(), -view.forward()};
        } else {
            const int axis = context.handle.axis;
            m_ring = {context.frame.axes[(axis + 1) % 3], context.frame.axes[(axis + 2) % 3],
                      context.frame.axes[axis]};
        }
        m_isEdgeOn = std::abs(glm::dot(m_ring[2], m_screen.toViewer)) < 0.2;
        m_startAngle = m_lastAngle = angleAt(context.start);
    }

    Motion read(const Pointer& pointer) override {
        if (m_isEdgeOn) {
            // There is no way round it, so its near side is pushed along.
            const QPointF along = directionOf(m_screen.along(glm::cross(m_ring[2], m_screen.toViewer)));
            m_degrees =
                glm::degrees(QPointF::dotProduct(pointer.position - m_context.start, along) / ringRadius);
        } else {
            const double angle = angleAt(pointer.position);
            m_degrees += std::remainder(angle - std::exchange(m_lastAngle, angle), 360);
        }
        return exactly(roundedTo(
            m_degrees, m_context.snaps(pointer) ? m_context.workspace.view().settings().turnStep : 0.1));
    }

    Motion exactly(double amount) const override { return {.turnAxis = m_ring[2], .degrees = amount}; }

    QString describe(const Motion& motion, const QString& typed) const override {
        const QString amount = Text::tr("%1°").arg(typed.isEmpty() ? amountText(motion.degrees, 2) : typed);
        return m_context.handle.shape == Handle::Shape::Free
                   ? amount
                   : axisLetter(m_context.handle.axis) + (u' ' + amount);
    }

    void draw(Overlay& overlay, const Motion& motion) const override {
        if (m_isEdgeOn) {
            return;
        }
        constexpr int slices = 48;
        const double swept = std::clamp(motion.degrees, -360.0, 360.0);
        QPolygonF wedge(QList{m_screen.centre});
        for (int slice = 0; slice <= slices; ++slice) {
            const double angle = glm::radians(m_startAngle + swept * slice / slices);
            wedge << m_screen.centre +
                         m_screen.along(m_ring * glm::dvec3(std::cos(angle), std::sin(angle), 0)) *
                             ringRadius;
        }
        fillPolygon(overlay, wedge, faded(highlightColor, 0.3));
        overlay.lines.append({wedge[0], wedge[1], faded(neutralColor, 0.7), 1.25});
        overlay.lines.append({wedge[0], wedge.last(), highlightColor, 2});
    }

private:
    /// Within the ring as it is drawn, so that the point that was taken stays in line with the cursor.
    double angleAt(QPointF pixel) const {
        const QPointF first = m_screen.along(m_ring[0]);
        const QPointF second = m_screen.along(m_ring[1]);
        const QPointF arm = pixel - m_screen.centre;
        const auto cross = [](QPointF one, QPointF other) {
            return QPointF::dotProduct(perpendicularTo(one), other);
        };
        const double handedness = cross(first, second);
        return glm::degrees(std::atan2(cross(first, arm) * handedness, cross(arm, second) * handedness));
    }

    const DragContext& m_context;
    ScreenFrame m_screen;
    /// Two spokes, and the axis.
    glm::dmat3 m_ring{1};
    bool m_isEdgeOn = false;
    double m_startAngle = 0;
    double m_lastAngle = 0;
    double m_degrees = 0;
};

} // namespace

std::unique_ptr<DragConstraint> turnConstraint(const DragContext& context) {
    return std::make_unique<TurnConstraint>(context);
}

} // namespace diorama
