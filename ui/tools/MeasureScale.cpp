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
    explicit ScaleMeasure(const Hold& hold)
        : m_hold(hold), m_centre(hold.workspace.camera().project(hold.frame.origin).value_or(hold.start)) {}

    Motion read(const Pointer& pointer) override {
        const QPointF arm = m_hold.start - m_centre;
        const QPointF dragged = pointer.position - m_hold.start;
        const double factor = lengthOf(arm) < shortestArm
                                  ? std::exp2((dragged.x() - dragged.y()) / gizmoSize)
                                  : 1 + QPointF::dotProduct(dragged, directionOf(arm)) / lengthOf(arm);
        const double step = m_hold.snaps(pointer) ? m_hold.workspace.settings().scaleStep : finestFactor;
        return exactly(std::max(roundedTo(factor, step), step));
    }

    Motion exactly(double amount) const override {
        const glm::dvec3 along = unitAlong(m_hold.handle.axis);
        const glm::dvec3 share =
            m_hold.handle.shape == Handle::Shape::Axis
                ? along
                : (m_hold.handle.shape == Handle::Shape::Plane ? 1.0 - along : glm::dvec3(1));
        return {.stretch = glm::mix(glm::dvec3(1), glm::dvec3(amount), share),
                .stretchAxes = m_hold.frame.axes};
    }

    QString describe(const Motion& motion, const QString& typed) const override {
        const bool isAxis = m_hold.handle.shape == Handle::Shape::Axis;
        const double factor = motion.stretch[(m_hold.handle.axis + (isAxis ? 0 : 1)) % 3];
        const QString amount = Text::tr("× %1").arg(typed.isEmpty() ? amountText(factor, 3) : typed);
        return isAxis ? axisLetter(m_hold.handle.axis) + (u' ' + amount) : amount;
    }

private:
    const Hold& m_hold;
    QPointF m_centre;
};

} // namespace

std::unique_ptr<Measure> measureScale(const Hold& hold) {
    return std::make_unique<ScaleMeasure>(hold);
}

} // namespace diorama
