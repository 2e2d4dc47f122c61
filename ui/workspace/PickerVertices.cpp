// Finds the vertex that a cursor means.
#include "core/evaluate/NodeGeometry.h"
#include "ui/workspace/OnScreen.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/ViewState.h"

#include <QLineF>

namespace diorama {
namespace {

/// In pixels.
constexpr double selectedVertexReach = 320;
constexpr double hiddenVertexDepth = 40;
constexpr double hiddenVertexHandicap = 8;
constexpr size_t maxShapesSearchedForVertex = 64;

} // namespace

std::optional<glm::dvec3> Picker::vertexNear(QPointF pixel, const std::function<bool(Key)>& accepts,
                                             double reach) {
    const ViewCamera& camera = m_view.camera();
    const Ray ray = camera.rayThrough(pixel);
    const auto isWanted = [&](const Entry& entry) {
        return entry.isShape && accepts(entry.key) && isTangible(entry);
    };
    const auto depthOf = [&](glm::dvec3 point) { return glm::dot(point - ray.origin, ray.direction); };
    std::vector<std::pair<double, Key>> shapes;
    searchScreen(squareAround(pixel, reach), [&](const Entry& entry, const QRectF&) {
        if (isWanted(entry)) {
            shapes.emplace_back(depthOf(entry.bounds.center()), entry.key);
        }
    });
    std::ranges::sort(shapes);
    shapes.resize(std::min(shapes.size(), maxShapesSearchedForVertex));

    // The far side of a dense model has as many vertices under the cursor as the side that is seen.
    const auto hit = cast(ray, isWanted);
    const double hiddenDepth = hit ? hit->distance + hiddenVertexDepth * camera.metresPerPixel(hit->point)
                                   : std::numeric_limits<double>::infinity();
    std::optional<glm::dvec3> nearest;
    double nearestGap = reach;
    const auto consider = [&](glm::dvec3 point) {
        const auto seen = m_view.isAboveCut(point.y) ? std::nullopt : camera.project(point);
        const double handicap = depthOf(point) > hiddenDepth ? hiddenVertexHandicap : 0;
        const double gap = seen ? QLineF(pixel, *seen).length() + handicap : reach;
        // Of two that are in line, as in a straight view, the one in front is meant.
        const bool isInLine = nearest && std::abs(gap - nearestGap) < 0.01;
        if (isInLine ? depthOf(point) < depthOf(*nearest) : gap < nearestGap) {
            nearest = point;
            nearestGap = gap;
        }
    };
    // From near to far, since within a dense model the first small square holds the answer.
    for (double radius = 2.5; radius <= reach && nearestGap > radius / 2; radius *= 2) {
        for (const auto& shape : shapes) {
            const PlacedMesh placed = meshFor(shape.second);
            const OnScreen onScreen(camera, placed.matrix);
            placed.mesh->tree.search(
                [&](const Bounds& box) {
                    return onScreen(box).intersects(squareAround(pixel, std::min(radius, nearestGap)));
                },
                [&](size_t first) {
                    for (size_t index = first; index < first + 3; ++index) {
                        consider(placed.matrix *
                                 glm::dvec4(placed.mesh->vertices[placed.mesh->indices[index]].position, 1));
                    }
                });
        }
    }
    return nearest;
}

std::optional<glm::dvec3> Picker::selectedVertexNear(QPointF pixel) {
    return vertexNear(
        pixel, [this](Key key) { return isSelected(key); }, selectedVertexReach);
}

} // namespace diorama
