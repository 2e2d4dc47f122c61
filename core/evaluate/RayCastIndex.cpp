#include "core/evaluate/RayCastIndex.h"

#include "core/evaluate/NodeGeometry.h"
#include "core/evaluate/WorldTransform.h"
#include "core/evaluate/prefabs/EmptyInstances.h"
#include "core/evaluate/solids/Cuts.h"
#include "core/evaluate/solids/ShapeSurface.h"
#include "core/scene/Hierarchy.h"

#include <algorithm>
#include <bit>

namespace diorama {
namespace {

constexpr size_t entriesPerLeaf = 8;
/// So that a small scene is not sorted anew for every few changes.
constexpr size_t spareEntries = 64;

} // namespace

void RayCastIndex::noteChange(const Node* before, const Node* after) {
    const auto differs = [&](Field field) { return before->value(field) != after->value(field); };
    if (m_mustStartOver ||
        (before && after && before->transform == after->transform && before->kind == after->kind &&
         before->parent == after->parent && !differs(Field::Visible) && !differs(Field::Locked) &&
         !differs(Field::Mesh) && !differs(Field::Size) && !differs(Field::Centre) && !differs(Field::Cut) &&
         !differs(Field::Geometry) && !differs(Field::Form))) {
        return;
    }
    m_changed.insert((after ? after : before)->key);
    m_mustStartOver = size_t(m_changed.size()) > m_entries.size() / 2 + spareEntries;
}

std::optional<NodeHit> RayCastIndex::cast(const Scene& scene, const Ray& ray, const Filter& accepts,
                                          const std::function<PlacedMesh(Key)>& meshFor) {
    std::vector<std::pair<double, Key>> candidates;
    search(
        scene, [&](const Bounds& box) { return distanceTo(ray, box).has_value(); },
        [&](const Entry& entry) {
            if (entry.isShape && accepts(entry)) {
                candidates.emplace_back(*distanceTo(ray, entry.bounds), entry.key);
            }
        });
    std::ranges::sort(candidates);
    std::optional<NodeHit> nearest;
    for (const auto& [distance, key] : candidates) {
        if (nearest && distance > nearest->distance) {
            break;
        }
        const auto [mesh, matrix] = meshFor(key);
        const auto hit = castRay(ray, *mesh, matrix);
        if (hit && (!nearest || hit->distance < nearest->distance)) {
            nearest = NodeHit{*hit, ownerOf(scene, key)};
        }
    }
    return nearest;
}

void RayCastIndex::search(const Scene& scene, const std::function<bool(const Bounds&)>& reaches,
                          const std::function<void(const Entry&)>& visit) {
    catchUp(scene);
    const auto isReached = [&](const Bounds& box) { return !box.isEmpty() && reaches(box); };
    const size_t leaves = m_boxes.size() / 2;
    for (std::vector<size_t> open{1}; !open.empty();) {
        const size_t box = open.back();
        open.pop_back();
        if (!isReached(m_boxes[box])) {
            continue;
        }
        if (box < leaves) {
            open.insert(open.end(), {2 * box + 1, 2 * box});
            continue;
        }
        const size_t first = (box - leaves) * entriesPerLeaf;
        for (size_t slot = first; slot < std::min(first + entriesPerLeaf, m_entries.size()); ++slot) {
            if (isReached(m_entries[slot].bounds)) {
                visit(m_entries[slot]);
            }
        }
    }
}

void RayCastIndex::catchUp(const Scene& scene) {
    QList<Key> keys = std::exchange(m_changed, {}).values();
    if (std::exchange(m_mustStartOver, false)) {
        m_entries.clear();
        // The blocks that a growing vector leaves behind would stay with the process.
        m_entries.reserve(size_t(scene.size()) + spareEntries);
        m_slots.clear();
        m_boxes.clear();
        keys = scene.children(noKey);
    } else {
        for (Key key : std::as_const(keys)) {
            if (!scene.contains(key)) {
                remove(key);
            }
        }
        keys = topmost(scene, keys);
    }
    for (Key key : std::as_const(keys)) {
        const Node& node = *scene.find(key);
        enter(scene, node,
              {worldMatrix(scene, node.parent), isShown(scene, node.parent), isLocked(scene, node.parent),
               ownerOf(scene, key)});
    }
    if (m_boxes.empty()) {
        rebuild();
    }
}

void RayCastIndex::enter(const Scene& scene, const Node& node, Inherited above) {
    const Inherited own{
        above.matrix * node.transform.matrix(), above.isShown && node.get<bool>(Field::Visible),
        above.isLocked || node.get<bool>(Field::Locked), isGenerated(node.key) ? above.owner : node.key};
    const bool isShape = hasSurface(node.kind) && !isCut(node);
    const Bounds ownBounds = isShape ? boundsOf(node)
                             : isCut(node) || node.kind == Kind::Volume
                                 ? sizeBoxOf(node)
                                 : Bounds{glm::dvec3(0), glm::dvec3(0)};
    const Bounds bounds = ownBounds.transformed(own.matrix);
    // Nested scales can overflow even a double, and a shape that is all cut away has no bounds.
    if (own.isShown && (isDrawn(node.kind) || isEmptyInstance(scene, node)) &&
        std::isfinite(glm::dot(bounds.min, bounds.max))) {
        put({node.key, bounds, isShape, own.isLocked, isCut(node), own.owner});
    } else {
        remove(node.key);
    }
    for (Key child : scene.drawnChildren(node.key)) {
        enter(scene, *scene.find(child), own);
    }
}

void RayCastIndex::put(const Entry& entry) {
    const size_t slot = m_slots.value(entry.key, m_entries.size());
    if (slot == m_entries.size()) {
        m_slots.insert(entry.key, slot);
        m_entries.emplace_back();
    }
    m_entries[slot] = entry;
    refit(slot);
}

void RayCastIndex::remove(Key key) {
    if (m_slots.contains(key)) {
        const size_t slot = m_slots.take(key);
        m_entries[slot] = {};
        refit(slot);
    }
}

void RayCastIndex::refit(size_t slot) {
    const size_t leaves = m_boxes.size() / 2;
    const size_t leaf = slot / entriesPerLeaf;
    if (leaf >= leaves || ++m_wear > m_entries.size() / 2 + spareEntries) {
        m_boxes.clear();
        return;
    }
    fitLeaf(leaf);
    for (size_t branch = (leaves + leaf) / 2; branch > 0; branch /= 2) {
        fitBranch(branch);
    }
}

void RayCastIndex::fitLeaf(size_t leaf) {
    Bounds& box = m_boxes[m_boxes.size() / 2 + leaf] = {};
    const size_t first = leaf * entriesPerLeaf;
    for (size_t slot = first; slot < std::min(first + entriesPerLeaf, m_entries.size()); ++slot) {
        box.include(m_entries[slot].bounds);
    }
}

void RayCastIndex::fitBranch(size_t branch) {
    m_boxes[branch] = m_boxes[2 * branch];
    m_boxes[branch].include(m_boxes[2 * branch + 1]);
}

void RayCastIndex::rebuild() {
    std::erase_if(m_entries, [](const Entry& entry) { return entry.key == noKey; });
    const size_t capacity = std::bit_ceil(m_entries.size() + spareEntries);
    split(0, capacity);
    for (size_t slot = 0; slot < m_entries.size(); ++slot) {
        m_slots.insert(m_entries[slot].key, slot);
    }
    const size_t leaves = capacity / entriesPerLeaf;
    m_boxes.resize(2 * leaves);
    for (size_t leaf = 0; leaf < leaves; ++leaf) {
        fitLeaf(leaf);
    }
    for (size_t branch = leaves - 1; branch > 0; --branch) {
        fitBranch(branch);
    }
    m_wear = 0;
}

/// Orders the entries under one box, so that each half lies to one side along their longest axis.
void RayCastIndex::split(size_t first, size_t span) {
    if (span <= entriesPerLeaf) {
        return;
    }
    const size_t middle = first + span / 2;
    if (middle < m_entries.size()) {
        const std::span entries(&m_entries[first], std::min(span, m_entries.size() - first));
        Bounds centres;
        for (const Entry& entry : entries) {
            centres.include(entry.bounds.center());
        }
        const int axis = longestAxis(centres.size());
        std::ranges::nth_element(entries, entries.begin() + std::ptrdiff_t(span / 2), {},
                                 [=](const Entry& entry) { return entry.bounds.center()[axis]; });
        split(middle, span / 2);
    }
    split(first, span / 2);
}

} // namespace diorama
