#include "core/edit/Relocation.h"

#include "core/evaluate/WorldTransform.h"
#include "core/scene/Hierarchy.h"

#include <glm/ext/matrix_relational.hpp>
#include <glm/matrix.hpp>

namespace diorama {
namespace {

/// Keeping a place in the world rounds it to floats.
bool areNear(const Transform& one, const Transform& other) {
    const glm::dmat4 first = one.matrix();
    const glm::dmat4 second = other.matrix();
    for (int column = 0; column < 4; ++column) {
        if (!(glm::distance(first[column], second[column]) <=
              1e-4 * std::max(1.0, glm::length(first[column])))) {
            return false;
        }
    }
    return true;
}

Transform within(const glm::dmat4& parent, const glm::dmat4& world, const Transform& like) {
    const Transform transform = decompose(glm::inverse(parent) * world, like).transform;
    return areNear(transform, like) ? like : transform;
}

} // namespace

Relocation::Relocation(const Patch& patch, LaterWork laterWork, const Scene& start, const PatchOrigin& origin)
    : m_laterWork(laterWork), m_start(start), m_surroundings(origin.scene ? origin.scene() : start) {
    for (const Change& change : patch) {
        m_changes.insert(change.key(), change);
    }
    if (origin.scene) {
        return;
    }
    for (const History::Entry& entry : origin.history.entries()) {
        for (const auto& [before, after] : entry.step->patch) {
            // One that a step made may have been undone.
            if (const NodeRef& node = after ? after : before; !start.contains(node->key)) {
                m_deleted.insert(node->key, node);
            }
        }
    }
}

std::optional<Transform> Relocation::transformFor(const Change& change, const Scene& scene) {
    const auto& [before, after] = change;
    const std::optional<glm::dmat4> from = frameOf(before ? before->parent : noKey, &Change::before);
    const std::optional<glm::dmat4> to = frameOf(after->parent, &Change::after);
    Node node = *scene.find(change.key());
    const glm::dmat4 parent = worldMatrix(scene, node.parent);
    if (!from || !to) {
        if (before && before->parent == after->parent) {
            return std::nullopt;
        }
        // A node is better back in the wrong place than not at all. One that changes its parent stays where
        // it is.
        node.transform =
            before ? within(parent, worldMatrix(m_start, node.key), after->transform) : after->transform;
    } else if (!before) {
        node.transform = within(parent, *to * after->transform.matrix(), after->transform);
    } else if (before->parent != after->parent) {
        node.transform = reparented(change, {*from, *to}, parent);
    } else {
        node.transform = moved(change, {*from, *to}, parent);
    }
    return check(node) ? std::optional(node.transform) : std::nullopt;
}

Transform Relocation::reparented(const Change& change, const Frames& then, const glm::dmat4& parent) const {
    const Transform& before = change.before->transform;
    const Transform& after = change.after->transform;
    const glm::dmat4 worldThen = then.before * before.matrix();
    const Node& now = *m_start.find(change.key());
    if (now.transform == before && worldMatrix(m_start, now.parent) == then.before && parent == then.after) {
        return after;
    }
    const bool keptItsPlace = within(then.after, worldThen, after) == after;
    const bool keepsLaterMove = m_laterWork == LaterWork::Keep && now.transform != before;
    return keptItsPlace || keepsLaterMove ? within(parent, worldMatrix(m_start, now.key), after) : after;
}

Transform Relocation::moved(const Change& change, const Frames& then, const glm::dmat4& parent) const {
    const NodeRef& before = change.before;
    const NodeRef& after = change.after;
    const Node& now = *m_start.find(change.key());
    const Transform meant = within(parent, then.after * after->transform.matrix(), now.transform);
    const Transform left =
        within(worldMatrix(m_start, now.parent), then.before * before->transform.matrix(), now.transform);
    Transform result = now.transform;
    const auto take = [&](auto part) {
        Transform untouched = now.transform;
        untouched.*part = left.*part;
        if (before->transform.*part != after->transform.*part &&
            (m_laterWork == LaterWork::Overwrite || areNear(untouched, now.transform))) {
            result.*part = meant.*part;
        }
    };
    take(&Transform::position);
    take(&Transform::rotation);
    take(&Transform::scale);
    return result;
}

std::optional<glm::dmat4> Relocation::frameOf(Key key, NodeRef Change::*version) const {
    QList<const Node*> line;
    for (; key != noKey; key = line.back()->parent) {
        const Node* node = nodeThen(key, version);
        // Versions from different times can form a cycle.
        if (!node || line.size() > maxDepth) {
            return std::nullopt;
        }
        line.append(node);
    }
    glm::dmat4 frame(1);
    for (const Node* node : std::as_const(line)) {
        frame = node->transform.matrix() * frame;
    }
    return frame;
}

const Node* Relocation::nodeThen(Key key, NodeRef Change::*version) const {
    if (const auto change = m_changes.find(key); change != m_changes.end()) {
        return (*change).*version ? ((*change).*version).get() : &change->node();
    }
    const Node* node = m_surroundings.find(key);
    return node ? node : m_deleted.value(key).get();
}

} // namespace diorama
