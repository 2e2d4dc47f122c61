#include "ui/viewport/batching/Instances.h"

#include "core/evaluate/NodeGeometry.h"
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

} // namespace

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
}

void Instances::follow(const Scene& scene, const Patch& patch) {
    m_scene = scene;
    if (m_isAllStale || m_staleNodes.size() + m_staleBranches.size() + patch.size() > scene.size() / 2 + 64) {
        // Starting afresh is quicker, and bounds what piles up behind a hidden window.
        m_isAllStale = true;
        return;
    }
    for (const Change& change : patch) {
        if (!change.before || !change.after || change.before->kind != change.after->kind) {
            remove(change.key());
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
        m_batchKeys.releaseAll();
        m_slotOfKey.clear();
        m_freeSlots.clear();
        m_written.clear();
        m_markerNodes.clear();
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
    }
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
    state.marks.tint = m_tints.value(node.key, above.marks.tint);
    for (Mark mark : {Mark::Selected, Mark::Hovered, Mark::Isolated}) {
        if (m_marked[size_t(mark)].contains(node.key)) {
            if (mark != Mark::Isolated && !state.marks.has(Mark::Selected)) {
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
    if (!isDrawn(node.kind)) {
        return;
    }
    if (!state.isVisible || !isWithinReach(state.world) ||
        (hasSurface(node.kind) && isIsolatedAway(state.marks))) {
        remove(node.key);
    } else if (hasSurface(node.kind)) {
        placeShape(node, state);
    } else {
        m_markerNodes.insert_or_assign(node.key,
                                       MarkerNode{m_scene.shared(node.key), state.world, state.marks});
    }
}

void Instances::placeUnder(Key parent, const Inherited& state) {
    for (Key key : m_scene.children(parent)) {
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
                          .glows = instance.emission > 0};
    m_written.push_back(slot);
    m_bounds.reset();
    ++m_revision;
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
