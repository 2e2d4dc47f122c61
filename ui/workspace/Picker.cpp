#include "ui/workspace/Picker.h"

#include "core/evaluate/NodeGeometry.h"
#include "core/evaluate/WorldTransform.h"
#include "core/evaluate/markers/TypeModel.h"
#include "core/evaluate/prefabs/EmptyInstances.h"
#include "core/scene/Hierarchy.h"
#include "ui/assets/AssetCache.h"
#include "ui/workspace/OnScreen.h"
#include "ui/workspace/OpenedPrefabs.h"
#include "ui/workspace/Previews.h"
#include "ui/workspace/Selection.h"
#include "ui/workspace/ViewState.h"

namespace diorama {
namespace {

double areaOf(const QRectF& box) {
    return box.width() * box.height();
}

bool isNoteEntry(const Scene& scene, const RayCastIndex::Entry& entry) {
    return !entry.isShape && scene.find(entry.key)->kind == Kind::Note;
}

} // namespace

void Picker::follow(const Patch& drawn) {
    for (const auto& [before, after] : drawn) {
        m_index.noteChange(before.get(), after.get());
        if (after && after->kind == Kind::Note) {
            m_notes.insert(after->key);
        } else if (before && before->kind == Kind::Note) {
            m_notes.remove(before->key);
        }
        for (const Node* instance : instancesRefilledBy(scene(), before.get(), after.get())) {
            if (instance) {
                m_index.noteChange(nullptr, instance);
            }
        }
    }
}

QList<NotePin> Picker::notePins() const {
    QList<Key> notes;
    if (m_view.settings().showsNotes) {
        std::ranges::copy_if(m_notes, std::back_inserter(notes), [this](Key key) {
            return scene().contains(key) && isShown(scene(), key) && isInView(key);
        });
    }
    return pinsOfNotes(scene(), notes, m_view);
}

Key Picker::nodeAt(QPointF pixel) {
    // Also on a locked floor or behind a wall, since pointing at a note is how one reads it.
    for (const NotePin& pin : notePins()) {
        if (QLineF(pixel, pin.center).length() <= notePinSpacing / 2) {
            return pin.key;
        }
    }
    const Ray ray = m_view.camera().rayThrough(pixel);
    const auto section = sectionAlong(ray);
    const auto hit = section ? section : cast(ray, [&](const Entry& entry) { return isPickable(entry); });
    for (Key key : {badgeAt(pixel, hit), labelAt(pixel), lineAt(pixel)}) {
        if (key != noKey) {
            return key;
        }
    }
    const auto volume = volumeAlong(ray, hit);
    return volume ? volume->key : hit ? hit->key : noKey;
}

QList<Key> Picker::nodesIn(const QRectF& box) {
    QList<Key> keys;
    searchScreen(box, [&](const Entry& entry, const QRectF& seen) {
        // A box around a few trees would hold a third of some chunk of the terrain, or of a post of the
        // fence. Nor does a box around the things in a volume mean the volume.
        const double share = !entry.isShape && scene().find(entry.key, Kind::Volume) ? 0.8 : 1.0 / 3;
        if (areaOf(seen & box) >= areaOf(seen) * share && isPickable(entry) && !isGenerated(entry.key)) {
            keys.append(entry.key);
        }
    });
    return keys;
}

QList<Key> Picker::pickable() {
    QList<Key> keys;
    m_index.search(
        scene(), [&](const Bounds& bounds) { return !m_view.isAboveCut(bounds.min.y); },
        [&](const Entry& entry) {
            if (!entry.isLocked && isInView(entry.key) && !isNoteEntry(scene(), entry) &&
                isInReach(m_previews, entry.owner)) {
                keys.append(entry.owner);
            }
        });
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    return keys;
}

Key Picker::wholeOf(Key key, Key entered) const {
    const Node* node = scene().find(key);
    return node && node->has(Field::Cut) && !isPart(*node) ? key : wholesOf({key}, entered).first();
}

QList<Key> Picker::wholesOf(const QList<Key>& keys, Key entered) const {
    // For each node that is known so far, the whole that its children are part of.
    QHash<Key, Key> wholeAround{{noKey, noKey}};
    const Node* active = scene().find(m_selection.active());
    for (Key inner : {entered, active ? active->parent : noKey, openedInstance(m_previews)}) {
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
    const bool isWhole = roleOf(node.kind) == KindRole::Group || !node.get<QString>(Field::Source).isEmpty();
    return known[parent] = outer == noKey && isWhole && isInView(parent) ? parent : outer;
}

std::optional<NodeHit> Picker::surfaceAlong(const Ray& ray, const QSet<Key>& ignored) {
    return cast(ray, [&](const Entry& entry) { return !ignored.contains(entry.owner) && isTangible(entry); });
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
    return m_previews.drawn();
}

bool Picker::isPickable(const Entry& entry) const {
    if (isNoteEntry(scene(), entry)) {
        // It is picked by its pin.
        return false;
    }
    const bool isDrawn =
        entry.isShape || (m_view.settings().showsMarkers && entry.key != m_view.camera().sceneCamera());
    return isDrawn && !entry.isLocked && isInView(entry.key) && isInReach(m_previews, entry.owner);
}

bool Picker::isTangible(const Entry& entry) const {
    return isInView(entry.key) && !isOfTypeModel(scene(), entry.key);
}

PlacedMesh Picker::meshFor(Key key) const {
    const Node& node = *scene().find(key);
    return placedMesh(node, worldMatrix(scene(), key), m_assets.meshOf(node));
}

std::optional<NodeHit> Picker::cast(const Ray& ray, const RayCastIndex::Filter& accepts) {
    double skipped = 0;
    if (m_view.isAboveCut(ray.origin.y)) {
        if (ray.direction.y >= 0) {
            return {};
        }
        skipped = (*m_view.cutAway() - ray.origin.y) / ray.direction.y;
    }
    auto hit = m_index.cast(scene(), {ray.at(skipped), ray.direction}, accepts,
                            [&](Key key) { return meshFor(key); });
    if (!hit || m_view.isAboveCut(hit->point.y)) {
        return {};
    }
    hit->distance += skipped;
    return hit;
}

void Picker::searchScreen(const QRectF& box, const std::function<void(const Entry&, const QRectF&)>& visit) {
    const OnScreen onScreen(m_view.camera());
    QRectF seen;
    m_index.search(
        scene(),
        [&](Bounds bounds) {
            bounds.max.y = std::min(bounds.max.y, m_view.cutAway().value_or(bounds.max.y));
            seen = onScreen(bounds);
            return bounds.min.y <= bounds.max.y && seen.intersects(box);
        },
        [&](const Entry& entry) { visit(entry, seen); });
}

} // namespace diorama
