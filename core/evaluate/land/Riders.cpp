#include "core/evaluate/land/Riders.h"

#include "core/evaluate/WorldTransform.h"
#include "core/scene/Hierarchy.h"

#include <QSet>
#include <glm/matrix.hpp>

#include <set>

namespace diorama {
namespace {

/// In metres.
constexpr double spotSide = 8;

int ancestorCountOf(const Scene& scene, Key key) {
    int count = 0;
    for (const Node* node = scene.find(key); node && node->parent != noKey; node = scene.find(node->parent)) {
        ++count;
    }
    return count;
}

} // namespace

Node liftedTo(Node node, const glm::dmat4& parentToWorld, double height) {
    const glm::dvec3 position = node.transform.position;
    const double rise = height - (parentToWorld * glm::dvec4(position, 1)).y;
    const glm::vec3 lifted = position + glm::inverse(glm::dmat3(parentToWorld)) * glm::dvec3(0, rise, 0);
    if (std::isfinite(lifted.x + lifted.y + lifted.z)) {
        node.transform.position = lifted;
    }
    return node;
}

void Riders::follow(const Scene& scene, QSet<Key> stale, const Regions& regions, const Terrains& terrains,
                    Scene& shown, const OnLifted& onLifted) {
    for (const Bounds& region : regions) {
        addThoseIn(stale, region);
    }
    // Parents come first, since lifting one lifts all under it.
    std::set<std::pair<int, Key>> waiting;
    for (Key key : std::as_const(stale)) {
        waiting.emplace(ancestorCountOf(scene, key), key);
    }
    while (!waiting.empty()) {
        const Key key = waiting.extract(waiting.begin()).value().second;
        NodeRef node = scene.shared(key);
        if (!node || !node->has(Field::OnGround)) {
            index(key, {});
            continue;
        }
        // Which ground is the nearest must not depend on how far a parent was lifted before.
        const glm::dvec3 point = worldMatrix(scene, key)[3];
        const bool rides =
            !m_pinned.contains(key) && prefabAround(scene, key) == noKey && std::isfinite(point.x + point.z);
        index(key, rides ? std::optional(spotOf(point, key)) : std::nullopt);
        if (const auto ground = rides ? terrains.groundAt(point, GroundStage::Levelled) : std::nullopt) {
            node = share(liftedTo(*node, worldMatrix(shown, node->parent),
                                  *ground + node->get<float>(Field::GroundOffset)));
        }
        if (node->transform != shown.find(key)->transform) {
            shown.put(node);
            for (Key under : onLifted(key)) {
                waiting.emplace(ancestorCountOf(scene, under), under);
            }
        }
    }
}

QSet<Key> Riders::pin(const QSet<Key>& pinned) {
    const QSet<Key> old = std::exchange(m_pinned, pinned);
    return (old - pinned) + (pinned - old);
}

Riders::Spot Riders::spotOf(glm::dvec3 point, Key key) {
    const glm::dvec3 square = glm::clamp(glm::floor(point / spotSide), -1e9, 1e9);
    return {int(square.x), int(square.z), key};
}

void Riders::addThoseIn(QSet<Key>& keys, const Bounds& region) const {
    const Spot low = spotOf(region.min, noKey);
    const Spot high = spotOf(region.max, noKey);
    const auto end = m_spots.end();
    // It jumps over empty squares, so a vast terrain costs no more than those that stand on it.
    for (auto next = m_spots.at(m_spots.rankOf(low)); next != end && next.key().x <= high.x;) {
        const Spot spot = next.key();
        if (spot.z < low.z || spot.z > high.z) {
            next = m_spots.at(m_spots.rankOf({spot.z < low.z ? spot.x : spot.x + 1, low.z}));
        } else {
            keys.insert(spot.key);
            ++next;
        }
    }
}

void Riders::index(Key key, const std::optional<Spot>& spot) {
    const Spot* old = m_spotOf.find(key);
    if (old && *old == spot) {
        return;
    }
    if (old) {
        m_spots.remove(*old);
        m_spotOf.remove(key);
    }
    if (spot) {
        m_spots.insert(*spot, {});
        m_spotOf.insert(key, *spot);
    }
}

} // namespace diorama
