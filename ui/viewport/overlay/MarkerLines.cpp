#include "ui/viewport/overlay/MarkerLines.h"

#include "ui/viewport/batching/Lamps.h"
#include "ui/workspace/CameraFrame.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <array>
#include <numbers>

namespace diorama::drawing {
namespace {

constexpr double hintPixels = 64;

/// Draws lines that are given in a marker's own axes, in metres whatever its scale.
class Pen {
public:
    Pen(OverlayGeometry& geometry, const ViewCamera& camera, const MarkerNode& marker, const QColor& color)
        : m_geometry(geometry), m_camera(camera), m_color(color), m_origin(marker.world[3]) {
        const glm::dvec3 back = -forwardOf(marker.world);
        glm::dvec3 right = glm::cross(glm::dvec3(marker.world[1]), back);
        if (glm::length(right) == 0) {
            right = glm::cross(std::abs(back.y) < 0.9 ? glm::dvec3(0, 1, 0) : glm::dvec3(1, 0, 0), back);
        }
        right = glm::normalize(right);
        m_axes = {right, glm::cross(back, right), back};
    }

    /// In metres, for lines that only show a direction, and so keep one length on the screen.
    double hint() const { return hintPixels * m_camera.metresPerPixel(m_origin); }

    void line(glm::dvec3 from, glm::dvec3 to, double width = 1.25) {
        const std::optional<QPointF> start = m_camera.project(m_origin + m_axes * from);
        const std::optional<QPointF> end = m_camera.project(m_origin + m_axes * to);
        if (start && end) {
            m_geometry.addLine({*start, *end, m_color, width});
        }
    }

    void circle(glm::dvec3 center, glm::dvec3 across, glm::dvec3 up) {
        constexpr int steps = 64;
        const auto at = [&](int step) {
            const double angle = 2 * std::numbers::pi * step / steps;
            return center + across * std::cos(angle) + up * std::sin(angle);
        };
        for (int step = 0; step < steps; ++step) {
            line(at(step), at(step + 1));
        }
    }

private:
    OverlayGeometry& m_geometry;
    const ViewCamera& m_camera;
    QColor m_color;
    glm::dvec3 m_origin;
    glm::dmat3 m_axes{1};
};

constexpr std::array<glm::dvec2, 4> compass{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

void drawLens(Pen& pen, const Node& node, double length) {
    const double half = glm::radians(double(node.get<float>(Field::FieldOfView))) / 2;
    const glm::dvec3 reach =
        length * glm::dvec3(std::sin(half) * frameAspectOf(node), std::sin(half), -std::cos(half));
    for (glm::dvec2 side : compass) {
        const glm::dvec3 corner = reach * glm::dvec3(side.x - side.y, side.x + side.y, 1);
        pen.line({0, 0, 0}, corner);
        pen.line(corner, reach * glm::dvec3(side.x + side.y, side.y - side.x, 1));
    }
    for (double side : {-0.3, 0.3}) {
        pen.line(reach * glm::dvec3(side, 1.1, 1), reach * glm::dvec3(0, 1.5, 1));
    }
}

void drawLargeLens(Pen& pen, const Node& node) {
    drawLens(pen, node, 1.5 * pen.hint());
}

void drawSmallLens(Pen& pen, const Node& node) {
    drawLens(pen, node, 0.75 * pen.hint());
}

void drawRangeSphere(Pen& pen, const Node& node) {
    const double range = node.get<float>(Field::Range);
    pen.circle({0, 0, 0}, {range, 0, 0}, {0, 0, range});
    pen.circle({0, 0, 0}, {range, 0, 0}, {0, range, 0});
    pen.circle({0, 0, 0}, {0, 0, range}, {0, range, 0});
}

void drawRangeCone(Pen& pen, const Node& node) {
    const double range = node.get<float>(Field::Range);
    const double half = glm::radians(double(node.get<float>(Field::ConeAngle))) / 2;
    const double radius = range * std::sin(half);
    const double depth = -range * std::cos(half);
    pen.circle({0, 0, depth}, {radius, 0, 0}, {0, radius, 0});
    for (glm::dvec2 side : compass) {
        pen.line({0, 0, 0}, {side * radius, depth});
    }
}

void drawParallelRays(Pen& pen, const Node&) {
    const double hint = pen.hint();
    pen.circle({0, 0, 0}, {hint / 4, 0, 0}, {0, hint / 4, 0});
    for (glm::dvec2 side : compass) {
        pen.line({side * hint / 4.0, 0}, {side * hint / 4.0, -1.5 * hint});
    }
}

void drawDirection(Pen& pen, const Node&) {
    pen.line({0, 0, 0}, {0, 0, -pen.hint() / 2});
}

void drawHeading(Pen& pen, const Node&) {
    const double length = 0.75 * pen.hint();
    pen.line({0, 0, 0}, {0, 0, -length}, 2);
    for (glm::dvec2 side : compass) {
        pen.line({0, 0, -length}, {side * length / 10.0, -0.78 * length}, 2);
    }
}

void drawNoLines(Pen&, const Node&) {}

struct LinesOfKind {
    Kind kind;
    void (*detailed)(Pen&, const Node&);
    void (*brief)(Pen&, const Node&);
};

constexpr std::array linesOfKinds{
    LinesOfKind{Kind::PointLight, drawRangeSphere, drawNoLines},
    LinesOfKind{Kind::SpotLight, drawRangeCone, drawDirection},
    LinesOfKind{Kind::DirectionalLight, drawParallelRays, drawDirection},
    LinesOfKind{Kind::Camera, drawLargeLens, drawSmallLens},
    LinesOfKind{Kind::Point, drawNoLines, drawNoLines},
    LinesOfKind{Kind::Marker, drawHeading, drawHeading},
    LinesOfKind{Kind::Volume, drawNoLines, drawNoLines},
};

constexpr bool hasItsLines(Kind kind) {
    return std::ranges::count(linesOfKinds, kind, &LinesOfKind::kind) == (hasMarker(kind) ? 1 : 0);
}

static_assert(std::ranges::all_of(allKinds, hasItsLines),
              "Each kind whose role is Light or Marker, and no other, needs one line in linesOfKinds.");

} // namespace

void addMarkerLines(OverlayGeometry& geometry, const ViewCamera& camera, const MarkerNode& marker,
                    const QColor& color, bool isDetailed) {
    const Node& node = *marker.node;
    if (!hasMarker(node.kind)) {
        return;
    }
    const LinesOfKind& lines = *std::ranges::find(linesOfKinds, node.kind, &LinesOfKind::kind);
    Pen pen(geometry, camera, marker, color);
    (isDetailed ? lines.detailed : lines.brief)(pen, node);
}

} // namespace diorama::drawing
