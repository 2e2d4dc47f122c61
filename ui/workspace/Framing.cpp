#include "ui/workspace/Framing.h"

#include "core/scene/Hierarchy.h"
#include "ui/assets/AssetCache.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace diorama {
namespace {

/// Beyond this many in all, the corners of each shape's box stand in for its vertices.
constexpr size_t maxFramedVertices = 200'000;
constexpr double framingMargin = 1.2;
/// In metres. What lies further out is a slip of the keys, and would leave the rest too small to see.
constexpr double maxFramedReach = 1e9;

/// In the view's own axes, where the eye looks along -Z.
struct Spread {
    std::vector<glm::dvec3> points;
    Bounds box;
    glm::dvec3 sum{0};

    void include(const glm::dvec3& point) {
        if (glm::length(point) < maxFramedReach) {
            points.push_back(point);
            box.include(point);
            sum += point;
        }
    }

    /// The nearest eye that has all points within that slope to either side: its place along `axis`, and Z.
    glm::dvec2 eyeFor(int axis, double slope) const {
        double high = -std::numeric_limits<double>::infinity();
        double low = -high;
        for (const glm::dvec3& point : points) {
            high = std::max(high, point[axis] + slope * point.z);
            low = std::min(low, point[axis] - slope * point.z);
        }
        return {(high + low) / 2, (high - low) / 2 / slope};
    }

    /// Where along `axis` an eye at `depth`, which has room to spare, leaves as much on either side.
    double middleFrom(int axis, double depth, double widestSlope) const {
        double slope = widestSlope / 2;
        for (double step = slope / 2; step > widestSlope / 100; step /= 2) {
            slope += eyeFor(axis, slope).y > depth ? step : -step;
        }
        return eyeFor(axis, slope).x;
    }
};

void includeVisible(Spread& spread, const Scene& scene, const glm::dmat4& toView, AssetCache& assets) {
    size_t verticesLeft = maxFramedVertices;
    walk(scene, noKey, [&](const Node& node, const glm::dmat4& world) {
        const bool isVisible = node.get<bool>(Field::Visible);
        if (!isVisible || !hasSurface(node.kind)) {
            return isVisible;
        }
        const glm::dmat4 matrix = toView * world;
        if (const auto mesh = assets.meshOf(node); mesh && mesh->vertices.size() <= verticesLeft) {
            verticesLeft -= mesh->vertices.size();
            for (const Vertex& vertex : mesh->vertices) {
                spread.include(matrix * glm::dvec4(vertex.position, 1));
            }
            return true;
        }
        const Bounds box = boundsOf(node);
        for (int corner = 0; corner < 8; ++corner) {
            const glm::bvec3 isHigh(corner & 1, corner & 2, corner & 4);
            spread.include(matrix * glm::dvec4(glm::mix(box.min, box.max, isHigh), 1));
        }
        return true;
    });
}

} // namespace

Viewpoint framingVisible(const Scene& scene, const Viewpoint& viewpoint, double aspect, AssetCache& assets) {
    const glm::dvec2 slope =
        glm::dvec2(aspect, 1) * std::tan(glm::radians(viewpoint.fieldOfView) / 2) / framingMargin;
    Spread spread;
    includeVisible(spread, scene, glm::mat4_cast(glm::inverse(viewpoint.orientation)), assets);
    const Bounds& box = spread.box;
    if (box.isEmpty() || glm::length(box.size()) < 1e-6) {
        return viewpoint.framing(box.transformed(glm::mat4_cast(viewpoint.orientation)), aspect);
    }
    Viewpoint framed = viewpoint;
    framed.clip.reset();
    if (viewpoint.isOrthographic) {
        framed.target = viewpoint.orientation * box.center();
        framed.distance = std::max({box.size().x / slope.x, box.size().y / slope.y, box.size().z / 100}) / 2;
        return framed;
    }
    const double depth = std::max(
        {spread.eyeFor(0, slope.x).y, spread.eyeFor(1, slope.y).y, box.max.z + glm::length(box.size()) / 20});
    const glm::dvec3 eye(spread.middleFrom(0, depth, slope.x), spread.middleFrom(1, depth, slope.y), depth);
    // The target is level with the scene's middle, so that zooming in on a town ends up in it and not under
    // it.
    const double fall = viewpoint.forward().y;
    const double drop = (viewpoint.orientation * (spread.sum / double(spread.points.size()) - eye)).y;
    framed.distance = std::abs(fall) < 0.1 ? depth - box.center().z
                                           : std::clamp(drop / fall, depth - box.max.z, depth - box.min.z);
    framed.target = viewpoint.orientation * (eye - glm::dvec3(0, 0, framed.distance));
    return framed;
}

} // namespace diorama
