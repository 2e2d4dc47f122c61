// The names under the badges of markers and volumes. Where there is no room for all, the first ones win.
#pragma once

#include "ui/viewport/overlay/OverlayGeometry.h"
#include "ui/workspace/Picker.h"

#include <span>

namespace diorama::drawing {

inline constexpr qsizetype maxMarkerLabels = 48;

struct WantedLabel {
    const Node* node = nullptr;
    /// The middle of its badge.
    QPointF badge;
    QColor color;
    /// It may cover the badges of others.
    bool isUrgent = false;
};

/// Returns those that it drew. They cover no other label, and none of the badges.
QList<Picker::DrawnLabel> addMarkerLabels(OverlayGeometry& geometry, std::span<const WantedLabel> wanted,
                                          std::span<const QRectF> badges);

} // namespace diorama::drawing
