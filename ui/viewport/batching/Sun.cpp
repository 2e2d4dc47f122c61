#include "ui/viewport/batching/Sun.h"

#include "core/geometry/RayCast.h"
#include "core/geometry/terrain/Ground.h"
#include "ui/viewport/batching/Instances.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/gtc/quaternion.hpp>

namespace diorama::drawing {
namespace {

constexpr double wideMapFactor = 10;
/// A map any deeper, for its width, could not tell a surface from what lies a texel above it.
constexpr double maxDepthFactor = 400;
/// The shader fades a map out along its rim, so content keeps away from there.
constexpr double rimShare = 0.06;
/// The least radius of the map ahead of an eye that is near the ground, in metres.
constexpr double underfootRadius = 8;
/// How much of its radius the middle of such a map lies ahead.
constexpr double aheadShare = 0.6;

/// What a map should cover.
struct MapReach {
    glm::dvec3 middle;
    double radius;
};

/// Radii come in steps, so that zooming seldom needs a new map.
double steppedRadius(double wanted) {
    return std::exp2(std::ceil(2 * std::log2(std::max(wanted, 1e-6))) / 2);
}

glm::dquat sunOrientation(const Node& environment) {
    return facing(environment.get<float>(Field::SunHeading), -environment.get<float>(Field::SunElevation));
}

struct Focus {
    glm::dvec3 target;
    double halfHeight;
};

/// A scene camera has no true target, so one outside the scene is taken to look at where it first meets it.
Focus focusOf(const Viewpoint& viewpoint, const Bounds& content) {
    const Ray frustum{viewpoint.eye(), viewpoint.forward()};
    const double reach = viewpoint.clip ? distanceTo(frustum, content).value_or(0) : 0;
    if (reach <= 0) {
        return {viewpoint.target, viewpoint.halfHeight()};
    }
    const double widening = viewpoint.isOrthographic ? 1 : std::max(reach / viewpoint.distance, 1.0);
    return {frustum.origin + frustum.direction * reach, viewpoint.halfHeight() * widening};
}

std::vector<MapReach> reachesOf(const Node& environment, const Viewpoint& viewpoint, const Bounds& content,
                                std::optional<double> toTerrain, double whole) {
    const Focus looked = focusOf(viewpoint, content);
    const MapReach fine{looked.target, steppedRadius(looked.halfHeight * 2.2)};
    const double sight = viewpoint.clip ? viewpoint.clip->y : 0;
    const MapReach wide{looked.target, std::max(fine.radius * wideMapFactor, sight)};
    if (!toTerrain || viewpoint.isOrthographic) {
        return {fine, wide};
    }
    const auto ahead = [&](double radius) {
        return MapReach{viewpoint.eye() + viewpoint.forward() * radius * aheadShare, radius};
    };
    const double underfoot = steppedRadius(std::max(2 * *toTerrain, underfootRadius));
    const bool isLow = 2 * underfoot < std::min(fine.radius, whole);
    if (!isLow && fine.radius * wideMapFactor >= whole) {
        return {fine, wide};
    }
    const MapReach first = isLow || viewpoint.clip ? ahead(underfoot) : fine;
    double furthest = std::max(first.radius * wideMapFactor * wideMapFactor, sight);
    if (const double fog = fogDistanceFrom(viewpoint, environment); fog > 0) {
        furthest = std::clamp(fog, first.radius * wideMapFactor, furthest);
    }
    furthest = std::min(furthest, whole);
    const double between =
        std::min(steppedRadius(std::sqrt(first.radius * furthest)), first.radius * wideMapFactor);
    return {first, ahead(between), ahead(furthest)};
}

} // namespace

double fogDistanceFrom(const Viewpoint& viewpoint, const Node& environment) {
    const double fog = environment.get<float>(Field::FogDistance);
    if (fog <= 0 || viewpoint.isOrthographic) {
        return 0;
    }
    // Only a camera of the scene has a clip, and it shows what a player would see.
    return viewpoint.clip ? fog : std::max(fog, 3 * viewpoint.distance);
}

glm::dvec3 towardsSun(const Node& environment) {
    return sunOrientation(environment) * glm::dvec3(0, 0, 1);
}

std::vector<Frustum> shadowFrustums(const Node& environment, const Viewpoint& viewpoint,
                                    const Bounds& content, std::optional<double> toTerrain) {
    if (content.isEmpty() || !environment.get<bool>(Field::Shadows) ||
        environment.get<float>(Field::SunIntensity) == 0) {
        return {};
    }
    const glm::dmat4 view = glm::mat4_cast(glm::conjugate(sunOrientation(environment)));
    const Bounds lit = content.transformed(view);
    const double whole = std::max({lit.size().x, lit.size().y, 1e-6}) * (0.5 + rimShare);
    const double slack = 0.01 * (lit.size().z + whole);

    std::vector<Frustum> frustums;
    for (const auto& [looked, radius] : reachesOf(environment, viewpoint, content, toTerrain, whole)) {
        const glm::dvec3 target = view * glm::dvec4(looked, 1);
        const double half = std::min(radius, whole);
        const double step = radius / 4;
        const glm::dvec3 focus = glm::round(target / step) * step;
        const glm::dvec2 middle(lit.center());
        const glm::dvec2 center =
            glm::clamp(glm::dvec2(focus), middle - (whole - half), middle + (whole - half));
        const double focusDepth = std::clamp(focus.z, lit.min.z, lit.max.z);
        const double nearest = std::min(lit.max.z + slack, focusDepth + maxDepthFactor * half);
        const double furthest = std::max(lit.min.z - slack, focusDepth - maxDepthFactor * half);
        frustums.push_back({view, glm::ortho(center.x - half, center.x + half, center.y - half,
                                             center.y + half, -nearest, -furthest)});
        if (radius >= whole) {
            break;
        }
    }
    return frustums;
}

std::optional<double> distanceToTerrain(const Instances& instances, glm::dvec3 eye) {
    std::optional<double> nearest;
    for (const auto& [key, terrain] : instances.terrains()) {
        const Ground& ground = terrain.ground();
        const glm::dvec4 local = glm::inverse(terrain.world) * glm::dvec4(eye, 1);
        const glm::dvec2 place =
            glm::clamp(glm::dvec2(local.x, local.z), -ground.grid.extent / 2.0, ground.grid.extent / 2.0);
        if (const std::optional<double> height = ground.heightAt(place)) {
            const glm::dvec3 foot = terrain.world * glm::dvec4(place.x, *height, place.y, 1);
            const double distance = glm::distance(eye, foot);
            nearest = std::min(nearest.value_or(distance), distance);
        }
    }
    return nearest;
}

} // namespace diorama::drawing
