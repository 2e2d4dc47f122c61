#include "ui/viewport/batching/Lamps.h"

#include "core/geometry/Material.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace diorama::drawing {
namespace {

Lamp lampOf(const MarkerNode& marker) {
    const Node& node = *marker.node;
    Lamp lamp{.key = node.key,
              .isDirectional = node.kind == Kind::DirectionalLight,
              .position = marker.world[3],
              .forward = forwardOf(marker.world),
              .light = linearOf(node.get<Color>(Field::Color)) * node.get<float>(Field::Intensity),
              .range = node.get<float>(Field::Range)};
    if (node.kind == Kind::SpotLight) {
        const float half = glm::radians(node.get<float>(Field::ConeAngle)) / 2;
        lamp.coneEdge = std::cos(half);
        lamp.coneCore = std::cos(half * (1 - node.get<float>(Field::ConeSoftness)));
    }
    return lamp;
}

/// What a lamp adds to the picture is about all the light that it gives, times the size on screen of what
/// lies around it. That counts for less the further the lamp is from the middle of the picture, outside the
/// view, or above the cut-away.
double weightOf(const Lamp& lamp, const Frustum& frustum, double outside) {
    // Most of a lamp's light lands within a few metres of it.
    const double pool = std::min(lamp.range / 2.0, 3.0);
    const double openness = (1 - std::max(lamp.coneEdge, -1.0F)) / 2;
    const glm::dvec4 clip =
        frustum.matrix() * glm::dvec4(lamp.position + lamp.forward * pool * (1 - openness), 1);
    const double poolOnScreen = pool * frustum.projection[1][1];
    // In clip space, w is the depth, or 1 if the view is orthographic.
    const double spread = clip.x * clip.x + clip.y * clip.y + clip.w * clip.w + poolOnScreen * poolOnScreen;
    const double brightness = double(lamp.light.r) + lamp.light.g + lamp.light.b;
    // A narrow beam gives little light, but its shadows are the plainest.
    return brightness * std::sqrt(openness) * poolOnScreen * poolOnScreen / spread / (1 + outside * outside);
}

} // namespace

std::vector<Lamp> rankLamps(const Instances& instances, const Frustum& frustum,
                            std::optional<double> cutAway) {
    const std::array<glm::dvec4, 6> planes = frustum.planes();
    std::vector<Lamp> lamps;
    for (const auto& entry : instances.markerNodes()) {
        if (!isLight(entry.second.node->kind)) {
            continue;
        }
        Lamp lamp = lampOf(entry.second);
        const double brightness = double(lamp.light.r) + lamp.light.g + lamp.light.b;
        double outside = cutAway ? std::max(lamp.position.y - *cutAway, 0.0) : 0;
        for (const glm::dvec4& plane : planes) {
            outside = std::max(outside, -glm::dot(plane, glm::dvec4(lamp.position, 1)));
        }
        if (brightness > 0 && (lamp.isDirectional || outside < lamp.range)) {
            lamp.weight = lamp.isDirectional ? brightness * 1e30 : weightOf(lamp, frustum, outside);
            lamps.push_back(lamp);
        }
    }
    std::stable_sort(lamps.begin(), lamps.end(),
                     [](const Lamp& one, const Lamp& other) { return one.weight > other.weight; });
    return lamps;
}

std::vector<Lamp> chooseLamps(std::vector<Lamp> ranked, int limit) {
    std::stable_partition(ranked.begin(), ranked.end(),
                          [](const Lamp& lamp) { return lamp.isDirectional || lamp.hasShadows(); });
    ranked.resize(std::min(ranked.size(), size_t(std::min(limit, maxLamps))));
    std::stable_partition(ranked.begin(), ranked.end(), [](const Lamp& lamp) { return lamp.hasShadows(); });
    return ranked;
}

glm::dvec3 forwardOf(const glm::dmat4& world) {
    const glm::dvec3 back = world[2];
    const double length = glm::length(back);
    return length > 0 ? -back / length : glm::dvec3(0, 0, -1);
}

} // namespace diorama::drawing
