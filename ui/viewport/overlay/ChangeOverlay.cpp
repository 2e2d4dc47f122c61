#include "ui/viewport/overlay/ChangeOverlay.h"

#include "ui/tools/Drawing.h"
#include "ui/viewport/batching/Instances.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"
#include "ui/workspace/past/Comparison.h"

namespace diorama::drawing {
namespace {

void addTraceArrow(OverlayGeometry& geometry, QPointF from, QPointF to, const QColor& color) {
    constexpr double headLength = 9;
    if (lengthOf(to - from) < 2 * headLength) {
        return;
    }
    const QPointF back = directionOf(from - to) * headLength;
    const QPointF side = perpendicularTo(back) / 2;
    // A light edge keeps it apart from the tint of the same colour that it ends on.
    for (const auto& [ink, width] : {std::pair(faded(neutralColor, 0.8), 4.0), std::pair(color, 2.0)}) {
        geometry.addLine({from, to, ink, width});
        geometry.addLine({to, to + back + side, ink, width});
        geometry.addLine({to, to + back - side, ink, width});
    }
}

void addTraceCross(OverlayGeometry& geometry, QPointF center, const QColor& color) {
    for (const auto& [ink, width] : {std::pair(faded(neutralColor, 0.8), 5.0), std::pair(color, 3.0)}) {
        for (const QPointF arm : {QPointF(5, 5), QPointF(5, -5)}) {
            geometry.addLine({center - arm, center + arm, ink, width});
        }
    }
}

} // namespace

QHash<Key, quint8> tintsOfChanges(const ChangeMarks& changes, const People& people) {
    QHash<Key, quint8> tints;
    for (auto tinted = changes.tinted.begin(); tinted != changes.tinted.end(); ++tinted) {
        tints.insert(tinted.key(), quint8(washedTint + people.shadeOf(tinted.value()) + 1));
    }
    for (auto ghost = changes.ghostAuthors.begin(); ghost != changes.ghostAuthors.end(); ++ghost) {
        tints.insert(ghost.key(), quint8(people.shadeOf(ghost.value()) + 1));
    }
    return tints;
}

void addChangeTraces(OverlayGeometry& geometry, const Workspace& workspace) {
    const ViewCamera& camera = workspace.view().camera();
    for (const ChangeTrace& trace : workspace.comparison().marks().traces) {
        const std::optional<QPointF> from = camera.project(trace.from);
        if (!from || workspace.view().isAboveCut(trace.from.y)) {
            continue;
        }
        const QColor color = workspace.people().colorOf(trace.author);
        if (const std::optional<QPointF> to = trace.to ? camera.project(*trace.to) : std::nullopt) {
            addTraceArrow(geometry, *from, *to, color);
        }
        if (!trace.hasGhost) {
            geometry.addLine({*from, *from, faded(color, 0.55), 24});
            geometry.addIcon(traitsOf(trace.kind).icon, *from, 16, faded(neutralColor, 0.8));
        }
        if (!trace.to) {
            addTraceCross(geometry, trace.hasGhost ? *from : *from + QPointF(10, -10), color);
        }
    }
}

} // namespace diorama::drawing
