#include "ui/viewport/overlay/MarkedCuts.h"

#include "core/evaluate/solids/Cuts.h"
#include "core/evaluate/solids/ShapeSurface.h"
#include "ui/viewport/batching/CutsInView.h"
#include "ui/viewport/overlay/Markers.h"
#include "ui/workspace/OnScreen.h"
#include "ui/workspace/People.h"

namespace diorama::drawing {
namespace {

/// Those of a whole selected town would be a thicket, and slow.
constexpr size_t maxMarkedCuts = 64;

/// Whether the mark is the cut's own, or that of a group or an instance around it, and not its shape's.
template <typename Test>
bool isMarkedApartFromShape(const Instances& instances, const Node& cut, Test isMarked) {
    const Node* shape = shapeAbove(instances.scene(), cut);
    const std::optional<quint32> slot = shape ? instances.slotOf(shape->key) : std::nullopt;
    return !slot || !isMarked(instances.footprints()[*slot].marks);
}

/// Nothing for a cut that is not to be drawn.
std::optional<Overlay::Line> penFor(const Instances& instances, const MarkerNode& cut,
                                    const Selection& selection) {
    const auto isOwn = [&](auto isMarked) {
        return isMarked(cut.marks) && isMarkedApartFromShape(instances, *cut.node, isMarked);
    };
    if (selection.contains(cut.node->key) || isOwn([](Marks marks) { return marks.has(Mark::Selected); })) {
        return Overlay::Line{{}, {}, selectionColor, 2};
    }
    if (isOwn([](Marks marks) { return marks.has(Mark::Hovered); })) {
        return Overlay::Line{{}, {}, hoverColor, 2};
    }
    if (isOwn([](Marks marks) { return marks.tint != 0; })) {
        return Overlay::Line{{}, {}, QColor(personColors.at(cut.marks.tint - 1U)), 2};
    }
    const Node* shape = shapeAbove(instances.scene(), *cut.node);
    if (shape && selection.contains(shape->key)) {
        QColor faint = outlineColorOf(instances.scene(), *cut.node);
        faint.setAlpha(130);
        return Overlay::Line{{}, {}, faint, 1.25};
    }
    return {};
}

} // namespace

void addMarkedCuts(OverlayGeometry& geometry, const Instances& instances, const ViewState& view,
                   const Selection& selection) {
    const OnScreen onScreen(view.camera());
    size_t drawn = 0;
    for (const auto& [key, cut] : instances.markerNodes()) {
        const bool isMarked = cut.marks.bits != 0 || cut.marks.tint != 0;
        auto pen = isMarked && isCut(*cut.node) && !instances.isIsolatedAway(cut.marks)
                       ? penFor(instances, cut, selection)
                       : std::nullopt;
        if (!pen || (++drawn > maxMarkedCuts && key != selection.active())) {
            continue;
        }
        for (const OnScreen::Segment& line :
             onScreen.segments(outlineOfCut(*cut.node, cut.world, view.cutAway()))) {
            geometry.addLine({line.pixels.p1(), line.pixels.p2(), pen->color, pen->width});
        }
    }
}

} // namespace diorama::drawing
