#include "ui/viewport/overlay/Markers.h"

#include "ui/viewport/batching/Lamps.h"
#include "ui/workspace/People.h"

#include <glm/gtc/quaternion.hpp>

#include <numbers>

namespace diorama::drawing {
namespace {

constexpr int badgeWidth = 24;
/// A marker whose lines only show a direction has them this long, in pixels.
constexpr double hintLength = 64;
constexpr int maxMarkersWithLines = 24;

struct Marker {
    const MarkerNode* fixture;
    QPointF center;
    double depth;
};

/// Draws lines that are given in a fixture's own axes, in metres whatever its scale.
class Pen {
public:
    Pen(OverlayGeometry& overlayGeometry, const ViewCamera& camera, const MarkerNode& fixture,
        const QColor& color)
        : m_overlayGeometry(overlayGeometry), m_camera(camera), m_color(color), m_origin(fixture.world[3]) {
        const glm::dvec3 back = -forwardOf(fixture.world);
        glm::dvec3 right = glm::cross(glm::dvec3(fixture.world[1]), back);
        if (glm::length(right) == 0) {
            right = glm::cross(std::abs(back.y) < 0.9 ? glm::dvec3(0, 1, 0) : glm::dvec3(1, 0, 0), back);
        }
        right = glm::normalize(right);
        m_axes = {right, glm::cross(back, right), back};
    }

    void line(glm::dvec3 from, glm::dvec3 to) {
        const std::optional<QPointF> start = m_camera.project(m_origin + m_axes * from);
        const std::optional<QPointF> end = m_camera.project(m_origin + m_axes * to);
        if (start && end) {
            m_overlayGeometry.addLine({*start, *end, m_color, 1.25});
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
    OverlayGeometry& m_overlayGeometry;
    const ViewCamera& m_camera;
    QColor m_color;
    glm::dvec3 m_origin;
    glm::dmat3 m_axes{1};
};

constexpr std::array<glm::dvec2, 4> compass{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

void drawLens(Pen& pen, const Node& node, double length, double aspect) {
    const double half = glm::radians(double(node.get<float>(Field::FieldOfView))) / 2;
    const glm::dvec3 reach = length * glm::dvec3(std::sin(half) * aspect, std::sin(half), -std::cos(half));
    for (glm::dvec2 side : compass) {
        const glm::dvec3 corner = reach * glm::dvec3(side.x - side.y, side.x + side.y, 1);
        pen.line({0, 0, 0}, corner);
        pen.line(corner, reach * glm::dvec3(side.x + side.y, side.y - side.x, 1));
    }
    for (double side : {-0.3, 0.3}) {
        pen.line(reach * glm::dvec3(side, 1.1, 1), reach * glm::dvec3(0, 1.5, 1));
    }
}

void drawReach(Pen& pen, const Node& node, double hint, double aspect) {
    const double range = node.get<float>(Field::Range);
    if (node.kind == Kind::PointLight) {
        pen.circle({0, 0, 0}, {range, 0, 0}, {0, 0, range});
        pen.circle({0, 0, 0}, {range, 0, 0}, {0, range, 0});
        pen.circle({0, 0, 0}, {0, 0, range}, {0, range, 0});
    } else if (node.kind == Kind::SpotLight) {
        const double half = glm::radians(double(node.get<float>(Field::ConeAngle))) / 2;
        const double radius = range * std::sin(half);
        const double depth = -range * std::cos(half);
        pen.circle({0, 0, depth}, {radius, 0, 0}, {0, radius, 0});
        for (glm::dvec2 side : compass) {
            pen.line({0, 0, 0}, {side * radius, depth});
        }
    } else if (node.kind == Kind::DirectionalLight) {
        pen.circle({0, 0, 0}, {hint / 4, 0, 0}, {0, hint / 4, 0});
        for (glm::dvec2 side : compass) {
            pen.line({side * hint / 4.0, 0}, {side * hint / 4.0, -1.5 * hint});
        }
    } else {
        drawLens(pen, node, 1.5 * hint, aspect);
    }
}

std::vector<Marker> markersInView(const Instances& instances, const ViewCamera& camera) {
    const QRectF view = QRectF({}, camera.size()).adjusted(-badgeWidth, -badgeWidth, badgeWidth, badgeWidth);
    const glm::dvec3 eye = camera.viewpoint().eye();
    std::vector<Marker> markers;
    for (const auto& [key, fixture] : instances.fixtures()) {
        const std::optional<QPointF> center = camera.project(fixture.world[3]);
        if (center && (view.contains(*center) || fixture.marks.has(Mark::Selected)) &&
            key != camera.sceneCamera() && fixture.node->kind != Kind::Note &&
            !instances.isIsolatedAway(fixture.marks)) {
            markers.push_back({&fixture, *center, glm::distance(glm::dvec3(fixture.world[3]), eye)});
        }
    }
    std::sort(markers.begin(), markers.end(),
              [](const Marker& a, const Marker& b) { return a.depth < b.depth; });
    markers.resize(std::min(markers.size(), maxMarkers));
    return markers;
}

void drawBadge(OverlayGeometry& overlayGeometry, const Marker& marker) {
    const Node& node = *marker.fixture->node;
    const Marks marks = marker.fixture->marks;
    if (marks.has(Mark::Selected) || marks.has(Mark::Hovered) || marks.tint != 0) {
        const QColor ring = marks.has(Mark::Selected) ? selectionColor
                            : marks.tint != 0         ? QColor(personColors.at(marks.tint - 1U))
                                                      : hoverColor;
        overlayGeometry.addLine({marker.center, marker.center, ring, badgeWidth + 4});
        overlayGeometry.addLine({marker.center, marker.center, QColor(0x24, 0x26, 0x2c), badgeWidth});
    } else {
        overlayGeometry.addLine({marker.center, marker.center, QColor(0x1c, 0x1e, 0x24, 0x90), badgeWidth});
    }
    const QColor own = isLight(node.kind) ? QColor(node.get<Color>(Field::Color).rgb()) : QColor(Qt::white);
    overlayGeometry.addIcon(node.kind, marker.center, 16,
                            QColor::fromHsv(own.hue(), own.saturation() * 2 / 3, 255));
}

} // namespace

void addMarkers(OverlayGeometry& overlayGeometry, const Instances& instances, const ViewCamera& camera) {
    const std::vector<Marker> markers = markersInView(instances, camera);
    int withLines = 0;
    for (const Marker& marker : markers) {
        const MarkerNode& fixture = *marker.fixture;
        const double hint = hintLength * camera.metresPerPixel(fixture.world[3]);
        const bool isSelected = fixture.marks.has(Mark::Selected);
        Pen pen(overlayGeometry, camera, fixture, isSelected ? selectionColor : QColor(255, 255, 255, 150));
        if (isSelected && ++withLines <= maxMarkersWithLines) {
            drawReach(pen, *fixture.node, hint, camera.aspect());
        } else if (fixture.node->kind == Kind::Camera) {
            drawLens(pen, *fixture.node, hint * 0.75, camera.aspect());
        } else if (fixture.node->kind != Kind::PointLight) {
            pen.line({0, 0, 0}, {0, 0, -hint / 2});
        }
    }
    std::for_each(markers.rbegin(), markers.rend(),
                  [&](const Marker& marker) { drawBadge(overlayGeometry, marker); });
}

} // namespace diorama::drawing
