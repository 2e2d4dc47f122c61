// Shows where the nodes that have no surface are, such as lights, cameras, markers and volumes, by a badge
// with an icon.
#pragma once

#include "ui/viewport/batching/Instances.h"
#include "ui/viewport/overlay/OverlayGeometry.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/ViewState.h"

namespace diorama::drawing {

/// The nearest ones in view have a badge, and the next ones a dot.
inline constexpr size_t maxMarkers = 250;
inline constexpr size_t maxMarkerDots = 5000;

inline constexpr QColor selectionColor(0xff, 0x9d, 0x2e);
inline constexpr QColor hoverColor(0xff, 0xff, 0xff);

/// Those of one frame.
class MarkersInView {
public:
    MarkersInView(const Instances& instances, const ViewState& view, Picker& picker);

    /// Of those that have a badge, the nearest first.
    QList<Key> keys() const;
    /// Returns the labels that it drew.
    QList<Picker::DrawnLabel> addTo(OverlayGeometry& geometry) const;

private:
    struct Seen {
        const MarkerNode* placed = nullptr;
        glm::dvec3 place{0};
        QPointF center;
        /// Below zero for one that is selected or hovered.
        double rank = 0;
        bool isInSight = true;
    };

    QColor colorOf(const Node& node) const;
    double opacityOf(const Seen& marker) const;
    void addLines(OverlayGeometry& geometry) const;
    void addBadge(OverlayGeometry& geometry, const Seen& marker) const;
    QList<Picker::DrawnLabel> addLabels(OverlayGeometry& geometry) const;

    const Instances& m_instances;
    const ViewState& m_view;
    std::vector<Seen> m_badges;
    std::vector<Seen> m_dots;
};

} // namespace diorama::drawing
