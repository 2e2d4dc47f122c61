#include "ui/workspace/Framing.h"

#include "core/scene/Hierarchy.h"
#include "ui/assets/AssetCache.h"

#include <glm/gtc/quaternion.hpp>

namespace diorama {
namespace {

/// Beyond this many in all, the corners of each shape's box stand in for its vertices.
constexpr size_t maxFramedVertices = 200'000;
constexpr double framingMargin = 1.2;
/// In metres. What lies further out is a slip of the keys, and would leave the rest too small to see.
constexpr double maxFramedReach = 1e9;

/// Points in the view's own axes, where the eye looks along -Z.
struct Spread {
    /// How fast the view widens with depth, across and up.
    glm::dvec2 slope;
    Bounds box;
    /// Where the sides of the narrowest such view that holds the points cross the plane z = 0.
    glm::dvec2 high{box.max};
    glm::dvec2 low{box.min};

    void include(const glm::dvec3& point) {
        if (glm::length(point) < maxFramedReach) {
            box.include(point);
            high = glm::max(high, glm::dvec2(point) + slope * point.z);
            low = glm::min(low, glm::dvec2(point) - slope * point.z);
        }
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
    Spread spread{viewpoint.isOrthographic ? glm::dvec2(0) : slope};
    includeVisible(spread, scene, glm::mat4_cast(glm::inverse(viewpoint.orientation)), assets);
    const Bounds& box = spread.box;
    if (box.isEmpty() || glm::length(box.size()) < 1e-6) {
        return viewpoint.framing(box.transformed(glm::mat4_cast(viewpoint.orientation)), aspect);
    }
    const glm::dvec2 back = (spread.high - spread.low) / 2.0 / slope;
    const double depth = viewpoint.isOrthographic ? 0 : box.center().z;
    Viewpoint framed = viewpoint;
    framed.clip.reset();
    framed.target = viewpoint.orientation * glm::dvec3((spread.high + spread.low) / 2.0, box.center().z);
    framed.distance = std::max(std::max(back.x, back.y) - depth, box.size().z * 0.55);
    return framed;
}

} // namespace diorama
