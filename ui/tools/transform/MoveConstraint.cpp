// Moving along an axis or in a plane, and snapping to the grid, to a surface or to a vertex.
#include "core/authoring/Extent.h"
#include "core/authoring/Grid.h"
#include "core/base/Text.h"
#include "core/evaluate/NodeGeometry.h"
#include "core/evaluate/WorldTransform.h"
#include "ui/tools/Drawing.h"
#include "ui/tools/transform/DragConstraint.h"
#include "ui/tools/transform/Gizmo.h"
#include "ui/workspace/DraftExtent.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

/// Near the horizon a pixel is worth any distance. In multiples of the distance from the eye.
constexpr double furthestSlide = 50;
/// In pixels.
constexpr double middleReach = 8;

class MoveConstraint : public DragConstraint {
public:
    explicit MoveConstraint(const DragContext& context)
        : m_context(context), m_camera(context.workspace.view().camera()),
          m_picker(context.workspace.picker()), m_grabbed(context.frame.origin),
          m_snapPoint(snapPointOf(context.workspace.shown(), context.keys,
                                  context.workspace.view().settings().moveStep)) {
        const Viewpoint& view = m_camera.viewpoint();
        const auto hit = m_picker.surfaceAlong(m_camera.rayThrough(context.start));
        if (context.handle.shape == Handle::Shape::Body && hit && m_picker.isSelected(hit->key)) {
            m_grabbed = hit->point;
        }
        const glm::dvec3 sight =
            view.isOrthographic ? view.forward() : glm::normalize(m_grabbed - view.eye());
        const glm::dvec3 axis = context.frame.axes[context.handle.axis];
        if (isAlongAxis()) {
            m_normal = glm::cross(axis, glm::cross(sight, axis));
        } else if (context.handle.shape == Handle::Shape::Plane) {
            m_normal = axis;
        } else {
            const bool isLevelInSight =
                context.handle.shape == Handle::Shape::Body && std::abs(sight.y) > 0.08;
            m_normal = isLevelInSight ? glm::dvec3(0, 1, 0) : view.forward();
        }
        // A drag begun by key may start anywhere, even above the horizon. The pointer then leads from afar.
        const QPointF lead = m_camera.project(m_grabbed).value_or(context.start) - context.start;
        m_lead = lengthOf(lead) > gizmoSize || !slidTo(context.start) ? lead : QPointF();
        m_from = slidTo(context.start + m_lead).value_or(m_grabbed);
    }

    Motion read(const Pointer& pointer) override {
        if (const auto point = slidTo(pointer.position + m_lead)) {
            m_slid = *point - m_from;
        }
        m_target.reset();
        // The setting leaves axes and planes alone, or they would be of no use while it is on.
        const bool clings = m_context.workspace.view().settings().snapsToSurface && !isConstrained();
        std::optional<glm::dvec3> offset;
        if (pointer.seeksVertex) {
            offset = toVertex(pointer.position);
        } else if (clings != pointer.modifiers.testFlag(Qt::ShiftModifier)) {
            offset = toSurface(pointer);
        }
        return {.offset = offset ? constrained(*offset) : stepped(constrained(m_slid), m_normal, pointer)};
    }

    Motion exactly(double amount) const override {
        const glm::dvec3 dragged = constrained(m_slid);
        const int across =
            m_context.handle.shape == Handle::Shape::Plane && m_context.handle.axis == 0 ? 2 : 0;
        const glm::dvec3 unaimed = m_context.frame.axes[isAlongAxis() ? m_context.handle.axis : across];
        const bool isAimed = !isAlongAxis() && glm::length(dragged) > 4 * m_camera.metresPerPixel(m_grabbed);
        return {.offset = (isAimed ? glm::normalize(dragged) : unaimed) * amount};
    }

    QString describe(const Motion& motion, const QString& typed) const override {
        const glm::dvec3 parts = glm::transpose(m_context.frame.axes) * motion.offset;
        if (!typed.isEmpty()) {
            const QString amount = Text::tr("%1 m").arg(typed);
            return isAlongAxis() ? axisLetter(m_context.handle.axis) + (u' ' + amount) : amount;
        }
        QStringList words;
        for (int axis = 0; axis < 3; ++axis) {
            if (isAlongAxis() ? axis == m_context.handle.axis : std::abs(parts[axis]) > 1e-7) {
                words.append(axisLetter(axis) + (u' ' + amountText(parts[axis], 4)));
            }
        }
        return Text::tr("%1 m").arg(words.isEmpty() ? amountText(0, 0) : words.join(u"   "));
    }

    void draw(Overlay& overlay, const Motion& motion) const override {
        const auto from = m_camera.project(m_context.frame.origin);
        const auto to = m_camera.project(m_context.frame.origin + motion.offset);
        if (from && to) {
            overlay.lines.append({*from, *to, faded(neutralColor, 0.7), 1.25});
            drawDisc(overlay, *from, 3, neutralColor);
        }
        if (const auto target = m_target ? m_camera.project(*m_target) : std::nullopt) {
            drawVertexMark(overlay, *target);
        }
    }

private:
    bool isAlongAxis() const { return m_context.handle.shape == Handle::Shape::Axis; }
    bool isConstrained() const { return isAlongAxis() || m_context.handle.shape == Handle::Shape::Plane; }

    glm::dvec3 constrained(glm::dvec3 offset) const {
        const glm::dvec3 axis = m_context.frame.axes[m_context.handle.axis];
        const glm::dvec3 along = axis * glm::dot(offset, axis);
        return isAlongAxis() ? along : (isConstrained() ? offset - along : offset);
    }

    std::optional<glm::dvec3> slidTo(QPointF pixel) const {
        if (const auto screen = ScreenFrame::at(m_camera, m_grabbed); screen && isAlongAxis()) {
            const QPointF along = directionOf(screen->along(m_context.frame.axes[m_context.handle.axis]));
            pixel = screen->centre + along * QPointF::dotProduct(pixel - screen->centre, along);
        }
        const auto point = meetPlane(m_camera.rayThrough(pixel), m_grabbed, m_normal);
        const double reach = furthestSlide * glm::distance(m_grabbed, m_camera.viewpoint().eye());
        return point && glm::distance(*point, m_grabbed) < reach ? point : std::nullopt;
    }

    /// Onto the grid, or else to a round number as fine as a pixel. The part along `fixed` stays as it is.
    glm::dvec3 stepped(glm::dvec3 offset, glm::dvec3 fixed, const Pointer& pointer) const {
        const glm::dmat3 axes = isConstrained() ? m_context.frame.axes : glm::dmat3(1);
        const bool snaps = m_context.snaps(pointer);
        const double step =
            snaps ? m_context.workspace.view().settings().moveStep
                  : std::pow(10, std::floor(std::log10(2 * m_camera.metresPerPixel(m_grabbed))));
        // The grid is the world's, so along a turned axis the steps count from the start.
        const glm::dvec3 base = snaps && axes == glm::dmat3(1) ? m_snapPoint : glm::dvec3(0);
        glm::dvec3 parts = glm::transpose(axes) * offset;
        for (int axis = 0; axis < 3; ++axis) {
            const bool isFree =
                isAlongAxis() ? axis == m_context.handle.axis : std::abs(glm::dot(axes[axis], fixed)) < 0.999;
            if (isFree) {
                parts[axis] = roundedTo(base[axis] + parts[axis], step) - base[axis];
            }
        }
        return axes * parts;
    }

    /// So that things are easily stacked on one axis.
    std::optional<glm::dvec3> middleOfTopAt(QPointF pixel) const {
        const auto hit = m_picker.surfaceAlong(m_camera.rayThrough(pixel), m_context.moving);
        if (!hit || hit->normal.y < 0.9999) {
            return {};
        }
        const Scene& scene = m_context.workspace.previews().scene();
        glm::dvec3 middle =
            worldMatrix(scene, hit->key) * glm::dvec4(boundsOf(*scene.find(hit->key)).center(), 1);
        middle.y = hit->point.y;
        const auto seen = m_camera.project(middle);
        return seen && lengthOf(*seen - pixel) < middleReach ? std::optional(middle) : std::nullopt;
    }

    std::optional<glm::dvec3> toSurface(const Pointer& pointer) {
        const auto footing = m_picker.footingAt(pointer.position, m_context.moving);
        if (!footing) {
            return {};
        }
        if (m_extent.isEmpty()) {
            m_extent = withClearance(extentOf(m_context.workspace, m_context.keys));
        }
        // On a slope things stand upright on their base; against a wall or a ceiling they touch it.
        const glm::dvec3 away = footing->normal.y > 0.5 ? glm::dvec3(0, 1, 0) : footing->normal;
        const glm::dvec3 touching =
            m_extent.center() - away * glm::dot(glm::abs(away), m_extent.size() / 2.0);
        m_target = middleOfTopAt(pointer.position);
        if (m_target) {
            return *m_target - touching;
        }
        const glm::dvec3 offset = footing->point - touching;
        const bool isSquare = std::abs(footing->normal[longestAxis(footing->normal)]) > 0.9999;
        return isSquare && !isConstrained() ? stepped(offset, footing->normal, pointer) : offset;
    }

    std::optional<glm::dvec3> toVertex(QPointF pixel) {
        if (!m_source) {
            // The vertex that was under the cursor at the start, where the nodes stood then.
            m_context.workspace.previews().clear();
            m_source = m_picker.selectedVertexNear(m_context.start).value_or(m_context.frame.origin);
        }
        m_target = m_picker.vertexNear(pixel, [&](Key key) { return !m_context.moving.contains(key); });
        return m_target ? std::optional(*m_target - *m_source) : std::nullopt;
    }

    const DragContext& m_context;
    const ViewCamera& m_camera;
    Picker& m_picker;
    glm::dvec3 m_grabbed;
    glm::dvec3 m_snapPoint;
    /// Of the plane through `m_grabbed` on which the pointer slides.
    glm::dvec3 m_normal{0};
    QPointF m_lead;
    glm::dvec3 m_from{0};
    glm::dvec3 m_slid{0};
    Bounds m_extent;
    std::optional<glm::dvec3> m_source;
    std::optional<glm::dvec3> m_target;
};

} // namespace

std::unique_ptr<DragConstraint> moveConstraint(const DragContext& context) {
    return std::make_unique<MoveConstraint>(context);
}

} // namespace diorama
