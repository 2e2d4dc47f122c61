// Finds the badge, the label or the face of a volume that a cursor means.
#include "core/evaluate/WorldTransform.h"
#include "core/evaluate/markers/Volumes.h"
#include "core/evaluate/solids/ShapeSurface.h"
#include "core/scene/Hierarchy.h"
#include "ui/workspace/OnScreen.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Selection.h"
#include "ui/workspace/ViewState.h"

#include <QLineF>

namespace diorama {
namespace {

/// In pixels.
constexpr double badgeReach = 14;
/// So that a marker in the very middle of a volume can be picked.
constexpr double volumeBadgeHandicap = 2;

/// A light often sits just inside its lamp, so a badge counts unless it is well behind the surface.
double frontOfBadge(const ViewCamera& camera, const Ray& ray, glm::dvec3 place) {
    return glm::dot(place - ray.origin, ray.direction) - 2 * badgeReach * camera.metresPerPixel(place);
}

} // namespace

glm::dvec3 Picker::badgePlaceOf(const Node& node, const glm::dmat4& world) const {
    glm::dvec3 place = middleOf(node, world);
    if (const std::optional<double> top = m_view.cutAway(); top && node.kind == Kind::Volume) {
        place.y = std::max(std::min(place.y, *top), sizeBoxOf(node).transformed(world).min.y);
    }
    return place;
}

bool Picker::isBadgeInSight(const Node& node, const glm::dmat4& world) {
    const ViewCamera& camera = m_view.camera();
    const glm::dvec3 place = badgePlaceOf(node, world);
    const std::optional<QPointF> pixel = camera.project(place);
    if (!pixel) {
        return false;
    }
    const Ray ray = camera.rayThrough(*pixel);
    // A trigger's middle may well be inside its door.
    const auto entry = node.kind == Kind::Volume ? entryIntoVolume(ray, node, world) : std::nullopt;
    const auto hit = surfaceAlong(ray);
    return !hit || frontOfBadge(camera, ray, entry ? entry->point : place) < hit->distance;
}

Key Picker::badgeAt(QPointF pixel, const std::optional<NodeHit>& hit) {
    const ViewCamera& camera = m_view.camera();
    const Ray ray = camera.rayThrough(pixel);
    std::vector<Entry> volumes;
    Key nearest = noKey;
    double nearestGap = badgeReach;
    searchScreen(squareAround(pixel, badgeReach), [&](const Entry& entry, const QRectF& seen) {
        if (entry.isShape || entry.isCut || !isPickable(entry)) {
            return;
        }
        const Kind kind = scene().find(entry.key)->kind;
        const double gap = QLineF(pixel, seen.center()).length();
        if (kind == Kind::Volume) {
            volumes.push_back(entry);
        } else if (gap < nearestGap && (!hit || hit->key == entry.owner ||
                                        frontOfBadge(camera, ray, entry.bounds.min) < hit->distance)) {
            nearest = entry.owner;
            nearestGap = gap;
        }
    });
    for (const Entry& entry : volumes) {
        const Node& volume = *scene().find(entry.key);
        const glm::dmat4 world = worldMatrix(scene(), entry.key);
        const std::optional<QPointF> seen = camera.project(badgePlaceOf(volume, world));
        const double gap = seen ? QLineF(pixel, *seen).length() + volumeBadgeHandicap : badgeReach;
        if (gap < nearestGap && isBadgeInSight(volume, world)) {
            nearest = entry.owner;
            nearestGap = gap;
        }
    }
    return nearest;
}

Key Picker::labelAt(QPointF pixel) const {
    for (const auto& [key, area] : m_labels) {
        if (area.contains(pixel) && scene().contains(key) && isShown(scene(), key) &&
            isPickable({.key = key, .isLocked = isLocked(scene(), key), .owner = ownerOf(scene(), key)})) {
            return ownerOf(scene(), key);
        }
    }
    return noKey;
}

std::optional<NodeHit> Picker::volumeAlong(const Ray& ray, const std::optional<NodeHit>& surface) {
    std::optional<NodeHit> best;
    // A selected one first, and then the smallest, which may lie within the others.
    std::pair<bool, double> bestRank;
    m_index.search(
        scene(), [&](const Bounds& box) { return !m_view.isAboveCut(box.min.y) && distanceTo(ray, box); },
        [&](const Entry& entry) {
            const bool isChosen = m_selection.contains(entry.key);
            const Node* volume = entry.isShape ? nullptr : scene().find(entry.key, Kind::Volume);
            if (!volume || (surface && !isChosen) || !isPickable(entry)) {
                return;
            }
            const auto hit = entryIntoVolume(ray, *volume, worldMatrix(scene(), entry.key));
            const std::pair rank(!isChosen, glm::length(entry.bounds.size()));
            if (hit && (!surface || hit->distance < surface->distance + 1e-4) && (!best || rank < bestRank)) {
                best = NodeHit{*hit, entry.owner};
                bestRank = rank;
            }
        });
    return best;
}

} // namespace diorama
