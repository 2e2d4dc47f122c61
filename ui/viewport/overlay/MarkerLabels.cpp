#include "ui/viewport/overlay/MarkerLabels.h"

#include <QFontMetricsF>

#include <algorithm>

namespace diorama::drawing {
namespace {

/// In pixels.
constexpr double widestLabel = 160;
constexpr double labelGap = 15;
constexpr QColor labelPlate(0x1c, 0x1e, 0x24, 0xb8);

} // namespace

QList<Picker::DrawnLabel> addMarkerLabels(OverlayGeometry& geometry, std::span<const WantedLabel> wanted,
                                          std::span<const QRectF> badges) {
    const QFontMetricsF metrics{QFont()};
    QList<Picker::DrawnLabel> placed;
    const auto isFree = [&](const WantedLabel& label, const QRectF& area) {
        const auto meets = [&](const QRectF& other) { return other.intersects(area); };
        return std::ranges::none_of(std::as_const(placed), meets, &Picker::DrawnLabel::area) &&
               (label.isUrgent || std::ranges::none_of(badges, meets));
    };
    Overlay overlay;
    for (const WantedLabel& label : wanted) {
        const auto areaOf = [&](double width) {
            return QRectF(label.badge + QPointF(-width / 2 - 8, labelGap),
                          QSizeF(width + 16, metrics.height() + 6));
        };
        // Measuring text is slow, so an empty label is tried first.
        if (placed.size() == maxMarkerLabels || !isFree(label, areaOf(0))) {
            continue;
        }
        const QString text =
            metrics.elidedText(displayName(*label.node).left(100).simplified(), Qt::ElideRight, widestLabel);
        if (const QRectF area = areaOf(metrics.horizontalAdvance(text)); isFree(label, area)) {
            QColor plate = labelPlate;
            plate.setAlphaF(plate.alphaF() * label.color.alphaF());
            overlay.labels.append({area.center(), text, label.color, plate});
            placed.append({label.node->key, area});
        }
    }
    geometry.add(overlay);
    return placed;
}

} // namespace diorama::drawing
