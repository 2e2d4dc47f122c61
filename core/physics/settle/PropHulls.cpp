#include "core/physics/settle/PropHulls.h"

#include "core/evaluate/NodeGeometry.h"
#include "core/evaluate/WorldTransform.h"
#include "core/evaluate/solids/ShapeSurface.h"
#include "core/physics/ConvexHull.h"

namespace diorama {
namespace {

template <typename Point>
HullPoints placedHull(const std::vector<Point>& points, const glm::dmat4& matrix) {
    HullPoints placed;
    for (const Point& point : points) {
        placed.emplace_back(matrix * glm::dvec4(point, 1));
    }
    return placed;
}

} // namespace

std::vector<HullPoints> PropHulls::of(const Scene& scene, Key key, size_t most) {
    std::vector<HullPoints> hulls;
    bool holdsLand = false;
    const auto include = [&](const Node& node, const glm::dmat4& matrix) {
        holdsLand = holdsLand || isLand(node.kind);
        if (holdsLand || !node.get<bool>(Field::Visible) || hulls.size() > most) {
            return false;
        }
        if (!hasSurface(node.kind) || boundsOf(node).isEmpty()) {
            return true;
        }
        if (const auto pieces = hullsOfShape(node); pieces && !pieces->empty()) {
            for (const auto& piece : *pieces) {
                hulls.push_back(placedHull(piece, matrix));
            }
        } else if (const PlacedMesh placed = placedMesh(node, matrix, meshOf(node, m_meshes));
                   !placed.mesh->indices.empty()) {
            hulls.push_back(placedHull(outermostOf(placed.mesh), placed.matrix));
        }
        return true;
    };
    if (include(*scene.find(key), worldMatrix(scene, key))) {
        walk(scene, key, include);
    }
    return holdsLand ? std::vector<HullPoints>() : hulls;
}

const HullPoints& PropHulls::outermostOf(const std::shared_ptr<const Mesh>& mesh) {
    auto& [kept, points] = m_known[mesh.get()];
    if (points.empty()) {
        kept = mesh;
        points = outermostVerticesOf(*mesh);
    }
    return points;
}

} // namespace diorama
