#include "ui/viewport/batching/CutsInView.h"

#include "core/evaluate/solids/Cuts.h"
#include "core/evaluate/solids/ShapeSurface.h"
#include "ui/workspace/CutColors.h"
#include "ui/workspace/Picker.h"

#include <glm/geometric.hpp>

namespace diorama::drawing {

std::vector<const MarkerNode*> cutsInView(const Instances& instances, const Frustum& frustum) {
    const std::array<glm::dvec4, 6> planes = frustum.planes();
    const glm::dvec4 divisorRow = glm::transpose(frustum.matrix())[3];
    std::vector<std::pair<double, const MarkerNode*>> found;
    for (const auto& entry : instances.markerNodes()) {
        const MarkerNode& marker = entry.second;
        if (!isCut(*marker.node) || instances.isIsolatedAway(marker.marks)) {
            continue;
        }
        const glm::dvec4 center = marker.world[3];
        const double width = glm::length(sizeBoxOf(*marker.node).transformed(marker.world).size());
        const double pixels = width * frustum.pixelsPerMetre() / std::max(glm::dot(divisorRow, center), 1e-9);
        const bool isInside = std::ranges::all_of(
            planes, [&](glm::dvec4 plane) { return glm::dot(plane, center) >= -width / 2; });
        if (isInside && (pixels >= smallestOutlinedCut || marker.marks.has(Mark::Selected))) {
            found.emplace_back(-pixels, &marker);
        }
    }
    std::ranges::stable_sort(found, {}, [](const auto& each) { return each.first; });
    found.resize(std::min(found.size(), maxOutlinedCuts));
    std::vector<const MarkerNode*> cuts;
    std::ranges::transform(found, std::back_inserter(cuts), [](const auto& each) { return each.second; });
    return cuts;
}

Bounds boundsOfCuts(const Instances& instances) {
    Bounds bounds;
    for (const auto& [key, marker] : instances.markerNodes()) {
        if (isCut(*marker.node)) {
            bounds.include(sizeBoxOf(*marker.node).transformed(marker.world));
        }
    }
    return bounds;
}

QColor outlineColorOf(const Scene& scene, const Node& cut) {
    return hasShapeToCut(scene, cut) ? cutColor : idleCutColor;
}

} // namespace diorama::drawing
