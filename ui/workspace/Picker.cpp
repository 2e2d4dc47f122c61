#include "ui/workspace/Picker.h"

#include "core/evaluate/NodeGeometry.h"
#include "core/evaluate/WorldTransform.h"
#include "ui/assets/AssetCache.h"
#include "ui/workspace/OnScreen.h"
#include "ui/workspace/Previews.h"
#include "ui/workspace/Selection.h"
#include "ui/workspace/ViewState.h"

#include <QLineF>

namespace diorama {
namespace {

constexpr double markerReach = 14;

double areaOf(const QRectF& box) {
    return box.width() * box.height();
}

bool isNoteEntry(const Scene& scene, const RayCastIndex::Entry& entry) {
    return !entry.isShape && scene.find(entry.key)->kind == Kind::Note;
}

} // namespace

void Picker::follow(const Patch& shown) {
    for (const auto& [before, after] : shown) {
        m_index.noteChange(before.get(), after.get());
    }
}

Key Picker::nodeAt(QPointF pixel) {
    const Ray ray = m_view.camera().rayThrough(pixel);
    const auto hit = cast(ray, [&](const Entry& entry) { return isPickable(entry); });
    Key nearest = hit ? hit->key : noKey;
    double nearestGap = markerReach;
    searchScreen(squareAround(pixel, markerReach), [&](const Entry& entry, const QRectF& seen) {
        const double gap = QLineF(pixel, seen.center()).length();
        // A light often sits just inside its lamp, so a marker wins unless it is well behind the surface.
        const double depth = glm::dot(entry.bounds.min - ray.origin, ray.direction) -
                             2 * markerReach * m_view.camera().metresPerPixel(entry.bounds.min);
        const bool isInFront = !hit || depth < hit->distance || isNoteEntry(scene(), entry);
        if (!entry.isShape && gap < nearestGap && isPickable(entry) && isInFront) {
            nearest = entry.key;
            nearestGap = gap;
        }
    });
    return nearest;
}

QList<Key> Picker::nodesIn(const QRectF& box) {
    QList<Key> keys;
    searchScreen(box, [&](const Entry& entry, const QRectF& seen) {
        if (areaOf(seen & box) >= areaOf(seen) / 3 && isPickable(entry) && !isNoteEntry(scene(), entry)) {
            keys.append(entry.key);
        }
    });
    return keys;
}

QList<Key> Picker::pickable() {
    QList<Key> keys;
    m_index.search(
        scene(), [](const Bounds&) { return true; },
        [&](const Entry& entry) {
            if (!entry.isLocked && isInView(entry.key) && !isNoteEntry(scene(), entry)) {
                keys.append(entry.key);
            }
        });
    std::ranges::sort(keys);
    return keys;
}

QList<Key> Picker::wholesOf(const QList<Key>& keys, Key entered) const {
    // For each node that is known so far, the whole that its children are part of.
    QHash<Key, Key> wholeAround{{noKey, noKey}};
    const Node* active = scene().find(m_selection.active());
    for (Key inner : {entered, active ? active->parent : noKey}) {
        for (const Node* open = scene().find(inner); open; open = scene().find(open->parent)) {
            wholeAround.insert(open->key, noKey);
        }
    }
    QList<Key> wholes;
    for (Key key : keys) {
        const Node* node = scene().find(key);
        const Key whole = node && node->kind != Kind::Note ? wholeUnder(node->parent, wholeAround) : noKey;
        wholes.append(whole == noKey ? key : whole);
    }
    return wholes;
}

Key Picker::wholeUnder(Key parent, QHash<Key, Key>& known) const {
    if (const auto found = known.constFind(parent); found != known.cend()) {
        return *found;
    }
    const Node& node = *scene().find(parent);
    const Key outer = wholeUnder(node.parent, known);
    const bool isWhole = node.kind == Kind::Group || !node.get<QString>(Field::Source).isEmpty();
    return known[parent] = outer == noKey && isWhole && isInView(parent) ? parent : outer;
}

std::optional<NodeHit> Picker::surfaceAlong(const Ray& ray, const QSet<Key>& ignored) {
    return cast(ray, [&](const Entry& entry) { return !ignored.contains(entry.key) && isInView(entry.key); });
}

std::optional<SurfaceHit> Picker::footingAt(QPointF pixel, const QSet<Key>& ignored) {
    const ViewCamera& camera = m_view.camera();
    const Ray ray = camera.rayThrough(pixel);
    if (const auto hit = surfaceAlong(ray, ignored)) {
        return *hit;
    }
    const auto ground = meetPlane(ray, glm::dvec3(0), {0, 1, 0});
    if (ground && glm::distance(*ground, camera.viewpoint().target) < 3 * camera.viewpoint().distance) {
        return SurfaceHit{glm::distance(ray.origin, *ground), {ground->x, 0, ground->z}};
    }
    return {};
}

glm::dvec3 Picker::pointAt(QPointF pixel) {
    if (const auto footing = footingAt(pixel)) {
        return footing->point;
    }
    const Viewpoint& view = m_view.camera().viewpoint();
    return meetPlane(m_view.camera().rayThrough(pixel), view.target, view.forward()).value_or(view.target);
}

bool Picker::isSelected(Key key) const {
    const Node* node = scene().find(key);
    while (node && !m_selection.contains(node->key)) {
        node = scene().find(node->parent);
    }
    return node != nullptr;
}

bool Picker::isInView(Key key) const {
    const QSet<Key>& isolation = m_view.isolation();
    if (isolation.isEmpty()) {
        return true;
    }
    const Node* node = scene().find(key);
    while (node && !isolation.contains(node->key)) {
        node = scene().find(node->parent);
    }
    return node != nullptr;
}

const Scene& Picker::scene() const {
    return m_previews.scene();
}

bool Picker::isPickable(const Entry& entry) const {
    if (isNoteEntry(scene(), entry)) {
        // Also on a locked floor, since pointing at a note is how one reads it.
        return m_view.settings().showsNotes && isInView(entry.key);
    }
    const bool isDrawn =
        entry.isShape || (m_view.settings().showsMarkers && entry.key != m_view.camera().sceneCamera());
    return isDrawn && !entry.isLocked && isInView(entry.key);
}

PlacedMesh Picker::meshFor(Key key) const {
    const Node& node = *scene().find(key);
    return placedMesh(node, worldMatrix(scene(), key), m_assets.meshOf(node));
}

std::optional<NodeHit> Picker::cast(const Ray& ray, const RayCastIndex::Filter& accepts) {
    return m_index.cast(scene(), ray, accepts, [&](Key key) { return meshFor(key); });
}

void Picker::searchScreen(const QRectF& box, const std::function<void(const Entry&, const QRectF&)>& visit) {
    const OnScreen onScreen(m_view.camera());
    QRectF seen;
    m_index.search(
        scene(),
        [&](const Bounds& bounds) {
            seen = onScreen(bounds);
            return seen.intersects(box);
        },
        [&](const Entry& entry) { visit(entry, seen); });
}

} // namespace diorama
