// Scaling along an axis, in a plane or evenly. The mouse never flattens or mirrors; a typed number may.
#include "core/authoring/Moving.h"
#include "core/base/Text.h"
#include "ui/tools/Drawing.h"
#include "ui/tools/transform/DragConstraint.h"
#include "ui/tools/transform/Gizmo.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

/// From nearer to the middle than this, a ratio of distances would be too jumpy.
constexpr double shortestArm = 20;
constexpr double finestFactor = 0.01;

class ScaleConstraint : public DragConstraint {
public:
    explicit ScaleConstraint(const DragContext& context)
        : m_context(context),
          m_centre(context.workspace.view().camera().project(context.frame.origin).value_or(context.start)) {}

    Motion read(const Pointer& pointer) override {
        const QPointF arm = m_context.start - m_centre;
        const QPointF dragged = pointer.position - m_context.start;
        const double factor = lengthOf(arm) < shortestArm
                                  ? std::exp2((dragged.x() - dragged.y()) / gizmoSize)
                                  : 1 + QPointF::dotProduct(dragged, directionOf(arm)) / lengthOf(arm);
        const double step =
            m_context.snaps(pointer) ? m_context.workspace.view().settings().scaleStep : finestFactor;
        return exactly(std::max(roundedTo(factor, step), step));
    }

    Motion exactly(double amount) const override {
        const glm::dvec3 along = unitAlong(m_context.handle.axis);
        const glm::dvec3 share =
            m_context.handle.shape == Handle::Shape::Axis
                ? along
                : (m_context.handle.shape == Handle::Shape::Plane ? 1.0 - along : glm::dvec3(1));
        return {.stretch = glm::mix(glm::dvec3(1), glm::dvec3(amount), share),
                .stretchAxes = m_context.frame.axes};
    }

    QString describe(const Motion& motion, const QString& typed) const override {
        const bool isAxis = m_context.handle.shape == Handle::Shape::Axis;
        const double factor = motion.stretch[(m_context.handle.axis + (isAxis ? 0 : 1)) % 3];
        const QString amount = Text::tr("× %1").arg(typed.isEmpty() ? amountText(factor, 3) : typed);
        return isAxis ? axisLetter(m_context.handle.axis) + (u' ' + amount) : amount;
    }

private:
    const DragContext& m_context;
    QPointF m_centre;
};

} // namespace

std::unique_ptr<DragConstraint> scaleConstraint(const DragContext& context) {
    return std::make_unique<ScaleConstraint>(context);
}

} // namespace diorama
