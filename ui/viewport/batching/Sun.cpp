#include "ui/viewport/batching/Sun.h"

#include "core/geometry/RayCast.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/gtc/quaternion.hpp>

namespace diorama::drawing {
namespace {

constexpr double wideMapFactor = 10;
/// A map any deeper, for its width, could not tell a surface from what lies a texel above it.
constexpr double maxDepthFactor = 400;
/// The shader fades a map out along its rim, so content keeps away from there.
constexpr double rimShare = 0.06;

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

} // namespace

glm::dvec3 towardsSun(const Node& environment) {
    return sunOrientation(environment) * glm::dvec3(0, 0, 1);
}

std::vector<Frustum> shadowFrustums(const Node& environment, const Viewpoint& viewpoint,
                                    const Bounds& content) {
    if (content.isEmpty() || !environment.get<bool>(Field::Shadows) ||
        environment.get<float>(Field::SunIntensity) == 0) {
        return {};
    }
    const glm::dmat4 view = glm::mat4_cast(glm::conjugate(sunOrientation(environment)));
    const Bounds lit = content.transformed(view);
    const double whole = std::max({lit.size().x, lit.size().y, 1e-6}) * (0.5 + rimShare);
    const double slack = 0.01 * (lit.size().z + whole);
    const Focus looked = focusOf(viewpoint, content);
    const glm::dvec3 target = view * glm::dvec4(looked.target, 1);

    std::vector<Frustum> frustums;
    const double wanted = std::max(looked.halfHeight * 2.2, 1e-6);
    const double fine = std::exp2(std::ceil(2 * std::log2(wanted)) / 2);

    const double wide = std::max(fine * wideMapFactor, viewpoint.clip ? viewpoint.clip->y : 0);
    for (double radius : {fine, wide}) {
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

} // namespace diorama::drawing
