#include "ui/viewport/overlay/Markers.h"

#include "ui/viewport/overlay/MarkerLines.h"
#include "ui/workspace/People.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace diorama::drawing {
namespace {

constexpr int badgeWidth = 24;
constexpr int maxDetailedMarkers = 24;

struct Marker {
    const MarkerNode* placed;
    QPointF center;
    double depth;
};

std::vector<Marker> markersInView(const Instances& instances, const ViewCamera& camera) {
    const QRectF view = QRectF({}, camera.size()).adjusted(-badgeWidth, -badgeWidth, badgeWidth, badgeWidth);
    const glm::dvec3 eye = camera.viewpoint().eye();
    std::vector<Marker> markers;
    for (const auto& [key, placed] : instances.markerNodes()) {
        const std::optional<QPointF> center = camera.project(placed.world[3]);
        if (center && (view.contains(*center) || placed.marks.has(Mark::Selected)) &&
            key != camera.sceneCamera() && hasMarker(placed.node->kind) &&
            !instances.isIsolatedAway(placed.marks)) {
            markers.push_back({&placed, *center, glm::distance(glm::dvec3(placed.world[3]), eye)});
        }
    }
    std::sort(markers.begin(), markers.end(),
              [](const Marker& a, const Marker& b) { return a.depth < b.depth; });
    markers.resize(std::min(markers.size(), maxMarkers));
    return markers;
}

void drawBadge(OverlayGeometry& geometry, const Marker& marker) {
    const Node& node = *marker.placed->node;
    const Marks marks = marker.placed->marks;
    if (marks.has(Mark::Selected) || marks.has(Mark::Hovered) || marks.tint != 0) {
        const QColor ring = marks.has(Mark::Selected) ? selectionColor
                            : marks.tint != 0         ? QColor(personColors.at(marks.tint - 1U))
                                                      : hoverColor;
        geometry.addLine({marker.center, marker.center, ring, badgeWidth + 4});
        geometry.addLine({marker.center, marker.center, QColor(0x24, 0x26, 0x2c), badgeWidth});
    } else {
        geometry.addLine({marker.center, marker.center, QColor(0x1c, 0x1e, 0x24, 0x90), badgeWidth});
    }
    const QColor own = isLight(node.kind) ? QColor(node.get<Color>(Field::Color).rgb()) : QColor(Qt::white);
    geometry.addIcon(node.kind, marker.center, 16, QColor::fromHsv(own.hue(), own.saturation() * 2 / 3, 255));
}

} // namespace

void addMarkers(OverlayGeometry& geometry, const Instances& instances, const ViewCamera& camera) {
    const std::vector<Marker> markers = markersInView(instances, camera);
    int selected = 0;
    for (const Marker& marker : markers) {
        const bool isSelected = marker.placed->marks.has(Mark::Selected);
        addMarkerLines(geometry, camera, *marker.placed,
                       isSelected ? selectionColor : QColor(255, 255, 255, 150),
                       isSelected && ++selected <= maxDetailedMarkers);
    }
    std::for_each(markers.rbegin(), markers.rend(),
                  [&](const Marker& marker) { drawBadge(geometry, marker); });
}

} // namespace diorama::drawing
