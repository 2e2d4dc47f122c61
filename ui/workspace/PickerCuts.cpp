// Finds the cut or the volume whose outline a cursor means, or the bare path. Only the lines count, so a
// click through an opening takes what is seen there.
#include "core/evaluate/WorldTransform.h"
#include "core/evaluate/markers/Volumes.h"
#include "core/evaluate/solids/ShapeSurface.h"
#include "core/scene/Hierarchy.h"
#include "ui/workspace/OnScreen.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Previews.h"
#include "ui/workspace/ViewState.h"

namespace diorama {
namespace {

/// In pixels: how near the cursor must be, and how far behind a surface a line still shows.
constexpr double outlineReach = 4;
constexpr double buriedOutlineDepth = 6;

/// The point of the line that is nearest to the ray.
glm::dvec3 nearestTo(const Ray& ray, glm::dvec3 from, glm::dvec3 to) {
    const auto across = [&](glm::dvec3 vector) {
        return vector - ray.direction * glm::dot(vector, ray.direction);
    };
    const glm::dvec3 along = across(to - from);
    const double share = glm::dot(ray.origin - from, along) / std::max(glm::dot(along, along), 1e-30);
    return glm::mix(from, to, std::clamp(share, 0.0, 1.0));
}

/// The two ends of each piece.
std::vector<glm::dvec3> piecesOfPath(const Node& path, const glm::dmat4& world) {
    const auto geometry = landGeometryOf(path);
    std::vector<glm::dvec3> ends;
    for (size_t index = 1; geometry && index < geometry->line.points.size(); ++index) {
        ends.emplace_back(world * glm::dvec4(geometry->line.points[index - 1], 1));
        ends.emplace_back(world * glm::dvec4(geometry->line.points[index], 1));
    }
    return ends;
}

} // namespace

Key Picker::lineAt(QPointF pixel) {
    const ViewCamera& camera = m_view.camera();
    std::vector<Key> owners;
    for (Key key : m_previews.draft().land().keys()) {
        const Node* path = scene().find(key, Kind::Path);
        if (path && isBarePath(*path) && isShown(scene(), key) &&
            isPickable({.key = key, .isLocked = isLocked(scene(), key), .owner = key})) {
            owners.push_back(key);
        }
    }
    searchScreen(squareAround(pixel, outlineReach), [&](const Entry& entry, const QRectF&) {
        const double pixels = glm::length(entry.bounds.size()) / camera.metresPerPixel(entry.bounds.center());
        const bool hasOutline = entry.isCut || (!entry.isShape && scene().find(entry.key, Kind::Volume));
        if (hasOutline && isPickable(entry) && (pixels >= smallestOutlinedCut || isSelected(entry.key))) {
            owners.push_back(entry.key);
        }
    });
    const Ray ray = camera.rayThrough(pixel);
    Key nearest = noKey;
    double nearestGap = outlineReach;
    for (Key key : owners) {
        const Node& node = *scene().find(key);
        const glm::dmat4 world = worldMatrix(scene(), key);
        const auto ends = node.kind == Kind::Path     ? piecesOfPath(node, world)
                          : node.kind == Kind::Volume ? outlineOfVolume(node, world, m_view.cutAway())
                                                      : outlineOfCut(node, world, m_view.cutAway());
        for (const OnScreen::Segment& line : OnScreen(camera).segments(ends)) {
            const glm::dvec3 point = nearestTo(ray, line.from, line.to);
            const QPointF seen = camera.project(point).value_or(line.pixels.p1());
            if (const double gap = QLineF(pixel, seen).length(); gap < nearestGap) {
                const Ray towards = camera.rayThrough(seen);
                const auto hit = surfaceAlong(towards);
                if (!hit || glm::distance(towards.origin, point) - hit->distance <
                                buriedOutlineDepth * camera.metresPerPixel(point)) {
                    nearest = ownerOf(scene(), key);
                    nearestGap = gap;
                }
            }
        }
    }
    return nearest;
}

} // namespace diorama
