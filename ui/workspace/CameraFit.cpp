#include "ui/workspace/CameraFit.h"

#include "core/evaluate/NodeGeometry.h"
#include "core/evaluate/WorldTransform.h"
#include "core/evaluate/markers/Volumes.h"
#include "ui/assets/AssetCache.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace diorama {
namespace {

/// Beyond this many in all, the corners of each shape's box stand in for its vertices.
constexpr size_t maxFramedVertices = 200'000;
constexpr double framingMargin = 1.15;
/// In metres. What lies further out is a slip of the keys, and would leave the rest too small to see.
constexpr double maxFramedReach = 1e9;

/// All that a view of one orientation needs to know of some points to hold them.
struct Spread {
    glm::dmat3 toView;
    /// How fast the view widens with depth, across and up.
    glm::dvec2 slope;
    bool isOrthographic;
    Bounds box;
    /// In the view's axes, where it looks along -Z. X and Y are where the sides of the narrowest such view
    /// cross the plane z = 0.
    Bounds sides;

    void include(const glm::dvec3& point) {
        if (glm::length(point) < maxFramedReach) {
            box.include(point);
            const glm::dvec3 seen = toView * point;
            const glm::dvec3 widening(isOrthographic ? glm::dvec2(0) : slope * seen.z, 0);
            sides.include(Bounds{seen - widening, seen + widening});
        }
    }

    void include(const Bounds& bounds, const glm::dmat4& matrix) {
        for (int corner = 0; corner < 8; ++corner) {
            const glm::bvec3 isHigh(corner & 1, corner & 2, corner & 4);
            include(matrix * glm::dvec4(glm::mix(bounds.min, bounds.max, isHigh), 1));
        }
    }

    /// The least that holds them across, up and in depth.
    glm::dvec3 distancesFrom(const glm::dvec3& target) const {
        const glm::dvec3 seen = toView * target;
        const glm::dvec3 reach = glm::max(sides.max - seen, seen - sides.min);
        return {glm::dvec2(reach) / slope - (isOrthographic ? 0 : seen.z), reach.z * 1.1};
    }
};

void includeVisible(Spread& spread, const Scene& scene, AssetCache& assets) {
    size_t verticesLeft = maxFramedVertices;
    walk(scene, noKey, [&](const Node& node, const glm::dmat4& matrix) {
        const bool isVisible = node.get<bool>(Field::Visible);
        if (!isVisible || boundsOf(node).isEmpty()) {
            return isVisible;
        }
        // A chunk of terrain nearly fills its box, and its mesh would have to be made first.
        const auto mesh = node.kind == Kind::Terrain ? nullptr : assets.meshOf(node);
        if (mesh && mesh->vertices.size() <= verticesLeft) {
            verticesLeft -= mesh->vertices.size();
            const glm::dmat4 toWorld = placedMesh(node, matrix, mesh).matrix;
            for (const Vertex& vertex : mesh->vertices) {
                spread.include(toWorld * glm::dvec4(vertex.position, 1));
            }
            return true;
        }
        spread.include(boundsOf(node), matrix);
        return true;
    });
}

} // namespace

Bounds extentOfMarkers(const Scene& scene) {
    const Bounds unit{glm::dvec3(-0.5), glm::dvec3(0.5)};
    Bounds extent;
    walk(scene, noKey, [&](const Node& node, const glm::dmat4& matrix) {
        const bool isVisible = node.get<bool>(Field::Visible);
        if (isVisible && node.kind == Kind::Volume) {
            extent.include(unit.transformed(volumeMatrix(node, matrix)));
        } else if (isVisible && node.kind == Kind::Marker) {
            const glm::dvec3 place(matrix[3]);
            extent.include(Bounds{place + unit.min, place + unit.max});
        }
        return isVisible;
    });
    return extent;
}

Viewpoint framingVisible(const Scene& scene, const Viewpoint& viewpoint, double aspect, AssetCache& assets,
                         const Bounds& besides) {
    const glm::dvec2 slope =
        glm::dvec2(aspect, 1) * std::tan(glm::radians(viewpoint.fieldOfView) / 2) / framingMargin;
    Spread spread{glm::mat3_cast(glm::inverse(viewpoint.orientation)), slope, viewpoint.isOrthographic};
    includeVisible(spread, scene, assets);
    if (!besides.isEmpty()) {
        spread.include(besides, glm::dmat4(1));
    }
    const Bounds& box = spread.box;
    Viewpoint framed = viewpoint.framing(box, aspect);
    if (box.isEmpty() || glm::length(box.size()) < 1e-6) {
        return framed;
    }
    // The target stays on the scene's upright axis, which is what people expect to orbit.
    constexpr int heights = 32;
    for (int step = 0; step <= heights; ++step) {
        const glm::dvec3 target(box.center().x, box.min.y + box.size().y * step / heights, box.center().z);
        // Its height centres the scene from top to bottom, also where the width decides the distance.
        if (spread.distancesFrom(target).y < spread.distancesFrom(framed.target).y) {
            framed.target = target;
        }
    }
    const glm::dvec3 distances = spread.distancesFrom(framed.target);
    framed.distance = std::max({distances.x, distances.y, distances.z});
    return framed;
}

} // namespace diorama
