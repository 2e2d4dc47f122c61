// Scaling along an axis, in a plane or evenly. The mouse never flattens or mirrors; a typed number may.
#include "core/base/Text.h"
#include "ui/tools/Drawing.h"
#include "ui/tools/Gizmo.h"
#include "ui/tools/Measure.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

/// From nearer to the middle than this, a ratio of distances would be too jumpy.
constexpr double shortestArm = 20;
constexpr double finestFactor = 0.01;

class ScaleMeasure : public Measure {
public:
    explicit ScaleMeasure(const Grip& grip)
        : m_grip(grip), m_centre(grip.workspace.camera().project(grip.frame.origin).value_or(grip.start)) {}

    Motion read(const Pointer& pointer) override {
        const QPointF arm = m_grip.start - m_centre;
        const QPointF dragged = pointer.position - m_grip.start;
        const double factor = lengthOf(arm) < shortestArm
                                  ? std::exp2((dragged.x() - dragged.y()) / gizmoSize)
                                  : 1 + QPointF::dotProduct(dragged, directionOf(arm)) / lengthOf(arm);
        const double step = m_grip.snaps(pointer) ? m_grip.workspace.settings().scaleStep : finestFactor;
        return exactly(std::max(roundedTo(factor, step), step));
    }

    Motion exactly(double amount) const override {
        const glm::dvec3 along = unitAlong(m_grip.handle.axis);
        const glm::dvec3 share =
            m_grip.handle.shape == Handle::Shape::Axis
                ? along
                : (m_grip.handle.shape == Handle::Shape::Plane ? 1.0 - along : glm::dvec3(1));
        return {.stretch = glm::mix(glm::dvec3(1), glm::dvec3(amount), share),
                .stretchAxes = m_grip.frame.axes};
    }

    QString describe(const Motion& motion, const QString& typed) const override {
        const bool isAxis = m_grip.handle.shape == Handle::Shape::Axis;
        const double factor = motion.stretch[(m_grip.handle.axis + (isAxis ? 0 : 1)) % 3];
        const QString amount = Text::tr("× %1").arg(typed.isEmpty() ? amountText(factor, 3) : typed);
        return isAxis ? axisLetter(m_grip.handle.axis) + (u' ' + amount) : amount;
    }

private:
    const Grip& m_grip;
    QPointF m_centre;
};

} // namespace

std::unique_ptr<Measure> measureScale(const Grip& grip) {
    return std::make_unique<ScaleMeasure>(grip);
}

} // namespace diorama
