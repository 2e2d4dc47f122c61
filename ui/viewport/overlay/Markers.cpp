#include "ui/viewport/overlay/Markers.h"

#include "core/evaluate/markers/TypeModel.h"
#include "core/evaluate/markers/Volumes.h"
#include "core/scene/types/TypedValues.h"
#include "ui/tools/Drawing.h"
#include "ui/viewport/overlay/MarkerLabels.h"
#include "ui/viewport/overlay/MarkerLines.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/workspace/OnScreen.h"
#include "ui/workspace/People.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace diorama::drawing {
namespace {

constexpr int badgeWidth = 24;
constexpr int maxDetailedMarkers = 24;
/// In metres per pixel. What is further off has no label.
constexpr double farthestLabel = 0.1;
constexpr QColor badgeColor(0x1c, 0x1e, 0x24);

bool isForTheGame(Kind kind) {
    return kind == Kind::Marker || kind == Kind::Volume;
}

bool isActive(Marks marks) {
    return marks.has(Mark::Selected) || marks.has(Mark::Hovered);
}

/// Invalid if nobody has selected it or points at it.
QColor ringColorOf(Marks marks) {
    return marks.has(Mark::Selected)  ? selectionColor
           : marks.tint != 0          ? QColor(personColors.at(marks.tint - 1U))
           : marks.has(Mark::Hovered) ? hoverColor
                                      : QColor();
}

} // namespace

MarkersInView::MarkersInView(const Instances& instances, const ViewState& view, Picker& picker)
    : m_instances(instances), m_view(view) {
    const ViewCamera& camera = view.camera();
    const QRectF area = QRectF({}, camera.size()).adjusted(-badgeWidth, -badgeWidth, badgeWidth, badgeWidth);
    const glm::dvec3 eye = camera.viewpoint().eye();
    for (const auto& [key, placed] : instances.markerNodes()) {
        const Node& node = *placed.node;
        const bool isDot = node.kind == Kind::Point && instances.paths().contains(node.parent);
        if (isDot || !(hasMarker(node.kind) || node.kind == Kind::Instance) || key == camera.sceneCamera() ||
            instances.isIsolatedAway(placed.marks)) {
            continue;
        }
        const glm::dvec3 place = picker.badgePlaceOf(node, placed.world);
        const std::optional<QPointF> center = view.isAboveCut(place.y) ? std::nullopt : camera.project(place);
        // The lines of one that is selected may reach into the view, and so may the edges of a volume.
        const bool hasLines = placed.marks.has(Mark::Selected) ||
                              (node.kind == Kind::Volume && ringColorOf(placed.marks).isValid());
        if (center ? area.contains(*center) || hasLines : hasLines && node.kind == Kind::Volume) {
            const double distance = glm::distance(place, eye);
            m_dots.push_back({&placed, place, center.value_or(QPointF(-1e4, -1e4)),
                              isActive(placed.marks) ? -1 / (1 + distance) : distance});
        }
    }
    const auto keepFirst = [](std::vector<Seen>& markers, size_t count) {
        const auto end = markers.begin() + std::ptrdiff_t(std::min(count, markers.size()));
        std::ranges::nth_element(markers, end, {}, &Seen::rank);
        return end;
    };
    m_dots.erase(keepFirst(m_dots, maxMarkers + maxMarkerDots), m_dots.end());
    const auto firstDot = keepFirst(m_dots, maxMarkers);
    m_badges.assign(m_dots.begin(), firstDot);
    m_dots.erase(m_dots.begin(), firstDot);
    std::ranges::stable_sort(m_badges, {}, &Seen::rank);
    for (Seen& marker : m_badges) {
        const MarkerNode& placed = *marker.placed;
        marker.isInSight = !isForTheGame(placed.node->kind) || isActive(placed.marks) ||
                           picker.isBadgeInSight(*placed.node, placed.world);
    }
}

QList<Key> MarkersInView::keys() const {
    QList<Key> keys;
    for (const Seen& marker : m_badges) {
        keys.append(marker.placed->node->key);
    }
    return keys;
}

QList<Picker::DrawnLabel> MarkersInView::addTo(OverlayGeometry& geometry) const {
    for (const Seen& dot : m_dots) {
        const QColor ring = ringColorOf(dot.placed->marks);
        geometry.addLine({dot.center, dot.center,
                          faded(ring.isValid() ? ring : colorOf(*dot.placed->node), opacityOf(dot)), 4});
    }
    addLines(geometry);
    std::for_each(m_badges.rbegin(), m_badges.rend(),
                  [&](const Seen& marker) { addBadge(geometry, marker); });
    return addLabels(geometry);
}

QColor MarkersInView::colorOf(const Node& node) const {
    if (isForTheGame(node.kind)) {
        return {markerColorOf(m_instances.scene(), node).rgb()};
    }
    const QColor own = isLight(node.kind)            ? QColor(node.get<Color>(Field::Color).rgb())
                       : node.kind == Kind::Instance ? warningColor
                                                     : QColor(Qt::white);
    return QColor::fromHsv(own.hue(), own.saturation() * 2 / 3, 255);
}

double MarkersInView::opacityOf(const Seen& marker) const {
    return (m_instances.isDimmed(marker.placed->marks) ? 0.35 : 1) * (marker.isInSight ? 1 : 0.3);
}

void MarkersInView::addLines(OverlayGeometry& geometry) const {
    const OnScreen onScreen(m_view.camera());
    int selected = 0;
    for (const Seen& marker : m_badges) {
        const MarkerNode& placed = *marker.placed;
        const bool isSelected = placed.marks.has(Mark::Selected);
        const QColor ring = ringColorOf(placed.marks);
        if (placed.node->kind != Kind::Volume) {
            const QColor plain =
                placed.node->kind == Kind::Marker ? colorOf(*placed.node) : QColor(255, 255, 255, 150);
            addMarkerLines(geometry, m_view.camera(), placed,
                           faded(isSelected ? selectionColor : plain, opacityOf(marker)),
                           isSelected && ++selected <= maxDetailedMarkers);
        } else if (ring.isValid()) {
            // Unlike the edges in the picture, these are seen through everything.
            for (const OnScreen::Segment& line :
                 onScreen.segments(outlineOfVolume(*placed.node, placed.world, m_view.cutAway()))) {
                geometry.addLine({line.pixels.p1(), line.pixels.p2(), ring, 1.75});
            }
        }
    }
}

void MarkersInView::addBadge(OverlayGeometry& geometry, const Seen& marker) const {
    const Node& node = *marker.placed->node;
    const double opacity = opacityOf(marker);
    const auto disc = [&](const QColor& color, double width) {
        geometry.addLine({marker.center, marker.center, faded(color, opacity), width});
    };
    const QColor own = colorOf(node);
    const QColor ring = ringColorOf(marker.placed->marks);
    if (node.kind == Kind::Marker && showsTypeModel(m_instances.scene(), node.key)) {
        disc(ring.isValid() ? ring : badgeColor, 10);
        disc(own, 7);
        return;
    }
    const bool isFilled = isForTheGame(node.kind);
    if (ring.isValid()) {
        disc(ring, badgeWidth + (isFilled ? 6 : 4));
    }
    disc(faded(badgeColor, ring.isValid() ? 1 : 0.56), badgeWidth + (isFilled ? 1 : 0));
    QColor ink = own;
    if (isFilled) {
        disc(own, badgeWidth - 2);
        ink = qGray(own.rgb()) > 140 ? badgeColor : QColor(Qt::white);
    }
    geometry.addIcon(isFilled ? iconNameOf(m_instances.scene(), node) : QString(traitsOf(node.kind).icon),
                     marker.center, 16, faded(ink, opacity));
}

QList<Picker::DrawnLabel> MarkersInView::addLabels(OverlayGeometry& geometry) const {
    std::vector<WantedLabel> wanted;
    std::vector<QRectF> badges;
    for (const Seen& marker : m_badges) {
        const MarkerNode& placed = *marker.placed;
        if (!marker.isInSight) {
            continue;
        }
        badges.push_back(squareAround(marker.center, badgeWidth / 2.0 - 2));
        const bool isNear = m_view.camera().metresPerPixel(marker.place) < farthestLabel;
        if (isForTheGame(placed.node->kind) && (isNear || isActive(placed.marks))) {
            wanted.push_back({placed.node.get(), marker.center, faded(neutralColor, opacityOf(marker)),
                              isActive(placed.marks)});
        }
    }
    return addMarkerLabels(geometry, wanted, badges);
}

} // namespace diorama::drawing
