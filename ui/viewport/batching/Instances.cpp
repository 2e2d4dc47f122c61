#include "ui/viewport/batching/Instances.h"

#include "core/evaluate/NodeGeometry.h"
#include "core/evaluate/land/LandGeometry.h"
#include "core/evaluate/prefabs/EmptyInstances.h"
#include "core/evaluate/solids/Cuts.h"
#include "core/geometry/Mesh.h"
#include "core/scene/Hierarchy.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace diorama::drawing {
namespace {

/// The shaders square distances in 32-bit floats. In metres.
constexpr double maxReach = 1e15;

bool isWithinReach(const glm::dmat4& world) {
    const double reach =
        glm::length(world[0]) + glm::length(world[1]) + glm::length(world[2]) + glm::length(world[3]);
    return reach < maxReach;
}

bool reachesChildren(const Change& change) {
    return !change.before || change.before->transform != change.after->transform ||
           change.before->parent != change.after->parent ||
           change.before->get<bool>(Field::Visible) != change.after->get<bool>(Field::Visible);
}

/// Recolouring a prefab's part is such a change for every instance, and needs no world matrix.
bool onlyPaints(const Change& change) {
    if (!change.before || !change.after || !hasSurface(change.after->kind) ||
        change.after->kind == Kind::Terrain) {
        return false;
    }
    const auto keepsAllOf = [](const Node& one, const Node& other) {
        return std::ranges::all_of(other.others, [&](const FieldValue& held) {
            return held.field == Field::Color || held.field == Field::Metallic ||
                   held.field == Field::Roughness || held.field == Field::Emission ||
                   one.others.contains(held);
        });
    };
    const Node& before = *change.before;
    const Node& after = *change.after;
    return before.kind == after.kind && before.parent == after.parent &&
           before.transform == after.transform && keepsAllOf(before, after) && keepsAllOf(after, before);
}

bool isOfMaterial(const Change& change) {
    return (change.before && change.before->kind == Kind::Material) ||
           (change.after && change.after->kind == Kind::Material);
}

} // namespace

const Ground& PlacedTerrain::ground() const {
    return landGeometryOf(*node)->ground.value();
}

bool showsInPicture(const Change& change) {
    if (!change.before || !change.after || change.before->kind != change.after->kind) {
        return true;
    }
    return std::ranges::any_of(differingFields(*change.before, *change.after), [](Field field) {
        return field != Field::Name && field != Field::Locked && field != Field::Order &&
               field != Field::Properties && field != Field::Credit;
    });
}

void Instances::show(const Scene& scene) {
    m_scene = scene;
    m_isAllStale = true;
    ++m_materialRevision;
}

void Instances::follow(const Scene& scene, const Patch& patch) {
    m_scene = scene;
    m_materialRevision += std::ranges::any_of(patch, isOfMaterial) ? 1 : 0;
    const qsizetype stale = m_stalePaints.size() + m_staleNodes.size() + m_staleBranches.size();
    if (m_isAllStale || stale + patch.size() > scene.size() / 2 + 64) {
        // Starting afresh is quicker, and bounds what piles up behind a hidden window.
        m_isAllStale = true;
        return;
    }
    for (const Change& change : patch) {
        if (onlyPaints(change)) {
            m_stalePaints.insert(change.key());
            continue;
        }
        if (!change.before || !change.after || change.before->kind != change.after->kind ||
            isCut(*change.before) != isCut(*change.after)) {
            remove(change.key());
        }
        for (const Node* instance : instancesRefilledBy(scene, change.before.get(), change.after.get())) {
            if (instance) {
                m_staleNodes.insert(instance->key);
            }
        }
        if (change.after && change.key() != environmentKey) {
            (reachesChildren(change) ? m_staleBranches : m_staleNodes).insert(change.key());
        }
    }
}

void Instances::mark(Mark mark, const QSet<Key>& keys) {
    QSet<Key>& marked = m_marked[size_t(mark)];
    if (mark == Mark::Isolated && marked.isEmpty() != keys.isEmpty()) {
        m_isAllStale = true;
    }
    m_staleBranches += marked - keys;
    m_staleBranches += keys - marked;
    m_staleBranches.remove(environmentKey);
    marked = keys;
}

void Instances::tint(const QHash<Key, quint8>& tints) {
    const QHash<Key, quint8> old = std::exchange(m_tints, tints);
    for (const QHash<Key, quint8>* either : {&old, &tints}) {
        for (auto key = either->keyBegin(); key != either->keyEnd(); ++key) {
            if (old.value(*key) != tints.value(*key) && *key != environmentKey && m_scene.contains(*key)) {
                m_staleBranches.insert(*key);
            }
        }
    }
}

void Instances::update() {
    if (std::exchange(m_isAllStale, false)) {
        m_instances.clear();
        m_footprints.clear();
        // The blocks that a growing vector leaves behind would stay with the process.
        m_instances.reserve(size_t(m_scene.size()));
        m_footprints.reserve(size_t(m_scene.size()));
        m_batchKeys.releaseAll();
        m_slotOfKey.clear();
        m_freeSlots.clear();
        m_written.clear();
        m_markerNodes.clear();
        m_paths.clear();
        m_terrains.clear();
        m_bounds.reset();
        ++m_revision;
        placeUnder(noKey, {});
    } else {
        QHash<Key, Inherited> known;
        for (Key key : topmost(m_scene, m_staleBranches.values())) {
            const Node& node = *m_scene.find(key);
            const Inherited state = passedOn(passedOnBy(node.parent, known), node);
            place(node, state);
            placeUnder(key, state);
        }
        for (Key key : std::as_const(m_staleNodes)) {
            if (const Node* node = m_scene.find(key)) {
                place(*node, passedOn(passedOnBy(node->parent, known), *node));
            }
        }
        for (Key key : std::as_const(m_stalePaints)) {
            repaint(key);
        }
    }
    m_batchKeys.dropUnusedShapes();
    m_stalePaints.clear();
    m_staleNodes.clear();
    m_staleBranches.clear();
}

std::optional<quint32> Instances::slotOf(Key key) const {
    const auto found = m_slotOfKey.constFind(key);
    return found == m_slotOfKey.cend() ? std::nullopt : std::optional(*found);
}

bool Instances::isIsolatedAway(Marks marks) const {
    return !m_marked[size_t(Mark::Isolated)].isEmpty() && !marks.has(Mark::Isolated);
}

const Bounds& Instances::bounds() const {
    if (!m_bounds) {
        m_bounds.emplace();
        for (const auto& [key, terrain] : m_terrains) {
            m_bounds->include(terrain.bounds);
        }
        for (const Footprint& footprint : m_footprints) {
            if (footprint.isUsed) {
                const glm::dvec3 center(footprint.center);
                const glm::dvec3 half(footprint.halfSize);
                m_bounds->include(Bounds{center - half, center + half});
            }
        }
    }
    return *m_bounds;
}

std::vector<quint32> Instances::takeWritten() {
    std::sort(m_written.begin(), m_written.end());
    m_written.erase(std::unique(m_written.begin(), m_written.end()), m_written.end());
    return std::exchange(m_written, {});
}

Instances::Inherited Instances::passedOn(const Inherited& above, const Node& node) const {
    Inherited state{above.world * node.transform.matrix(), above.isVisible && node.get<bool>(Field::Visible),
                    above.marks};
    const quint8 tint = m_tints.value(node.key, quint8(above.marks.tint | above.marks.wash));
    state.marks.tint = tint % washedTint;
    state.marks.wash = tint & washedTint;
    for (Mark mark : {Mark::Selected, Mark::Hovered, Mark::Isolated, Mark::Opened}) {
        if (m_marked[size_t(mark)].contains(node.key)) {
            if (mark <= Mark::Hovered && !state.marks.has(Mark::Selected)) {
                state.marks.outline = quint8(quint64(node.key) % 251 + 1);
            }
            state.marks.add(mark);
        }
    }
    return state;
}

Instances::Inherited Instances::passedOnBy(Key key, QHash<Key, Inherited>& known) const {
    if (key == noKey || known.contains(key)) {
        return known.value(key);
    }
    const Node& node = *m_scene.find(key);
    const Inherited state = passedOn(passedOnBy(node.parent, known), node);
    known.insert(key, state);
    return state;
}

void Instances::place(const Node& node, const Inherited& state) {
    if (!isDrawn(node.kind) && !isEmptyInstance(m_scene, node)) {
        m_markerNodes.erase(node.key);
        return;
    }
    if (node.kind == Kind::Terrain) {
        placeTerrain(node, state);
        return;
    }
    const bool isShown = state.isVisible && isWithinReach(state.world);
    const bool needsSlot = hasSurface(node.kind) && !isCut(node);
    if (!isShown || (needsSlot && (isIsolatedAway(state.marks) || boundsOf(node).isEmpty()))) {
        remove(node.key);
    } else if (needsSlot) {
        placeShape(node, state);
    } else {
        m_markerNodes.insert_or_assign(node.key,
                                       MarkerNode{m_scene.shared(node.key), state.world, state.marks});
    }
    if (isShown && node.kind == Kind::Path) {
        m_paths.insert_or_assign(node.key, MarkerNode{m_scene.shared(node.key), state.world, state.marks});
    }
}

void Instances::placeTerrain(const Node& node, const Inherited& state) {
    const auto land = landGeometryOf(node);
    if (!land || !land->ground || land->chunk || !state.isVisible || !isWithinReach(state.world) ||
        isIsolatedAway(state.marks)) {
        remove(node.key);
        return;
    }
    Bounds own;
    for (size_t index = 0; index < land->ground->grid.chunks().count(); ++index) {
        if (const Node* chunk = m_scene.find(generatedKey(node.key, Kind::Terrain, qsizetype(index)))) {
            own.include(boundsOf(*chunk));
        }
    }
    const Bounds box = own.transformed(state.world);
    PlacedTerrain& placed = m_terrains[node.key];
    if (placed.bounds.min != box.min || placed.bounds.max != box.max) {
        m_bounds.reset();
    }
    placed = {m_scene.shared(node.key), state.world, state.marks, box};
}

void Instances::placeUnder(Key parent, const Inherited& state) {
    for (Key key : m_scene.drawnChildren(parent)) {
        const Node& child = *m_scene.find(key);
        const Inherited passed = passedOn(state, child);
        place(child, passed);
        placeUnder(key, passed);
    }
}

void Instances::placeShape(const Node& node, const Inherited& state) {
    const std::optional<quint32> held = slotOf(node.key);
    const quint32 slot = held ? *held : takeSlot(node.key);
    const quint32 keyIndex = m_batchKeys.use(node);
    const Instance instance = instanceOf(node, state.world);
    if (held) {
        m_batchKeys.release(m_footprints[slot].keyIndex);
        if (m_instances[slot] == instance && m_footprints[slot].keyIndex == keyIndex) {
            m_footprints[slot].marks = state.marks;
            return;
        }
    }
    const Bounds box = boundsOf(node).transformed(state.world);
    m_instances[slot] = instance;
    m_footprints[slot] = {.center = box.center(),
                          .halfSize = box.size() / 2.0,
                          .radius = float(glm::length(box.size()) / 2),
                          .keyIndex = keyIndex,
                          .marks = state.marks,
                          .isUsed = true,
                          .isMirrored = glm::determinant(glm::dmat3(state.world)) < 0,
                          .isFaded = (instance.color.a < 1),
                          .castsShadow = (instance.color.a > 0.5F),
                          .glows = instance.emission > 0,
                          .isAlwaysWhole = node.kind == Kind::Path};
    m_written.push_back(slot);
    m_bounds.reset();
    ++m_revision;
}

void Instances::repaint(Key key) {
    if (const std::optional<quint32> slot = slotOf(key)) {
        Instance& instance = m_instances[*slot];
        const Instance old = instance;
        paint(instance, *m_scene.find(key));
        if (instance != old) {
            m_footprints[*slot].glows = instance.emission > 0;
            m_written.push_back(*slot);
        }
    }
}

quint32 Instances::takeSlot(Key key) {
    auto slot = quint32(m_instances.size());
    if (m_freeSlots.empty()) {
        m_instances.emplace_back();
        m_footprints.emplace_back();
    } else {
        slot = m_freeSlots.back();
        m_freeSlots.pop_back();
    }
    m_slotOfKey.insert(key, slot);
    return slot;
}

void Instances::remove(Key key) {
    m_markerNodes.erase(key);
    m_paths.erase(key);
    if (m_terrains.erase(key) > 0) {
        m_bounds.reset();
    }
    if (const std::optional<quint32> slot = slotOf(key)) {
        m_slotOfKey.remove(key);
        m_batchKeys.release(m_footprints[*slot].keyIndex);
        m_footprints[*slot] = {};
        m_freeSlots.push_back(*slot);
        m_bounds.reset();
        ++m_revision;
    }
}

} // namespace diorama::drawing
