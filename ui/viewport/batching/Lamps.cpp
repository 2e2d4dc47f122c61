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

} // namespace

std::vector<Lamp> chooseLamps(const Instances& instances, const Frustum& frustum, int limit) {
    struct Candidate {
        double weight;
        Lamp lamp;
    };
    const std::array<glm::dvec4, 6> planes = frustum.planes();
    std::vector<Candidate> candidates;
    for (const auto& entry : instances.markerNodes()) {
        if (!isLight(entry.second.node->kind)) {
            continue;
        }
        const Lamp lamp = lampOf(entry.second);
        const double brightness = double(lamp.light.r) + lamp.light.g + lamp.light.b;
        const glm::dvec4 place(lamp.position, 1);
        const auto reaches = [&](const glm::dvec4& plane) { return glm::dot(plane, place) > -lamp.range; };
        if (brightness > 0 && lamp.isDirectional) {
            candidates.push_back({brightness * 1e30, lamp});
        } else if (brightness > 0 && lamp.range > 0 && std::all_of(planes.begin(), planes.end(), reaches)) {
            const glm::dvec3 fromEye = frustum.view * place;
            candidates.push_back({brightness / (glm::dot(fromEye, fromEye) + 1e-6), lamp});
        }
    }
    std::stable_sort(candidates.begin(), candidates.end(),
                     [](const Candidate& a, const Candidate& b) { return a.weight > b.weight; });
    std::vector<Lamp> lamps;
    for (int index = 0; index < std::min({limit, maxLamps, int(candidates.size())}); ++index) {
        lamps.push_back(candidates[index].lamp);
    }
    return lamps;
}

glm::dvec3 forwardOf(const glm::dmat4& world) {
    const glm::dvec3 back = world[2];
    const double length = glm::length(back);
    return length > 0 ? -back / length : glm::dvec3(0, 0, -1);
}

} // namespace diorama::drawing
