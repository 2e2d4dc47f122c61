#include "core/authoring/land/Scatter.h"

#include "core/authoring/Clone.h"
#include "core/authoring/Moving.h"
#include "core/authoring/Reparenting.h"
#include "core/authoring/prefabs/Specimen.h"
#include "core/base/Text.h"
#include "core/evaluate/WorldTransform.h"
#include "core/scene/Hierarchy.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace diorama {
namespace {

constexpr int maxLookedThrough = 64;
/// Even with no spacing, no two stand in one place.
constexpr double closest = 0.01;
/// On a steeper surface, places are tried from the side and not from above.
constexpr double steepestFromAbove = 60;

/// From 0 up to 1, and unrelated for each `which`.
double shareFrom(quint64 bits, int which) {
    return double(quint64(digestOfValues(bits, which)) >> 11) / double(quint64{1} << 53);
}

double slopeOf(glm::dvec3 normal) {
    return glm::degrees(std::acos(std::clamp(normal.y, -1.0, 1.0)));
}

QString nameOfMix(const ScatterMix& mix) {
    QStringList names;
    for (Key key : mix.keys) {
        const Node* node = mix.shown.find(key);
        const Node* prefab = node ? mix.shown.find(node->get<Key>(Field::Prefab)) : nullptr;
        names.append(node ? displayName(prefab ? *prefab : *node).left(40) : QString());
    }
    names.removeDuplicates();
    names.sort();
    return Text::tr("Scattered %1").arg(names.mid(0, 4).join(", "));
}

/// Among the children of `top`. Null if there is none that can be added to.
const Node* groupOfMix(const Scene& shown, Key top, const ScatterMix& mix) {
    const QString name = nameOfMix(mix);
    for (Key key : shown.children(top)) {
        const Node* node = shown.find(key);
        if (node->has(Field::Scattered) && node->name == name && isShown(shown, key) &&
            !isLocked(shown, key)) {
            return node;
        }
    }
    return nullptr;
}

Key topOf(const Evaluator& draft) {
    return draft.opened().isEmpty() ? noKey : draft.opened().last();
}

bool isScattered(const Scene& shown, Key key) {
    const Node* node = shown.find(key);
    while (node && !node->has(Field::Scattered)) {
        node = shown.find(node->parent);
    }
    return node && node->key != key;
}

} // namespace

Scattering::Scattering(const Evaluator& draft, const ScatterMix& mix, const ScatterRules& rules, quint64 seed,
                       const MeshLookup& meshes, KeySource& freshKeys)
    : m_shown(draft.shown()), m_top(topOf(draft)), m_source(mix.shown), m_rules(rules), m_seed(seed),
      m_freshKeys(freshKeys) {
    m_rules.leastSpacing = std::max(rules.leastSpacing, closest);
    for (Key key : mix.keys) {
        if (const Node* prefab = m_shown.find(key, Kind::Prefab)) {
            m_items.append({Node{noKey, Kind::Instance, displayName(*prefab)}.with(Field::Prefab, key),
                            glm::dmat4(1), -extentOfPrefab(draft.stored(), key).min.y});
        } else if (!objectsAmong(m_source, {key}).isEmpty()) {
            const glm::dmat4 world = worldMatrix(m_source, key);
            m_items.append({*m_source.find(key), glm::dmat4(glm::dmat3(world)),
                            world[3].y - extentOf(m_source, {key}, meshes).min.y});
            const QList<Key> inside = withDescendants(m_source, {key});
            m_lookedThrough += QSet(inside.begin(), inside.end());
        }
    }
    const Node* group = groupOfMix(m_shown, m_top, mix);
    m_group =
        group ? *group
              : Node{freshKeys.next(), Kind::Group, nameOfMix(mix), m_top, orderAtEnd(m_shown, m_top)}.with(
                    Field::Scattered, true);
    const glm::dmat4 world = worldMatrix(m_shown, group ? group->key : m_top);
    m_intoGroup = glm::inverse(world);
    for (Key key : m_shown.children(m_group.key)) {
        const glm::dvec3 point = world * glm::dvec4(m_shown.find(key)->transform.position, 1);
        m_standing.emplace(squareOf(point), point);
    }
}

std::optional<NodeHit> surfaceUnderScatter(const Scene& shown, const Ray& ray, const SurfaceLookup& surfaces,
                                           QSet<Key>& lookedThrough) {
    for (int tries = 0; tries < maxLookedThrough; ++tries) {
        const auto hit = surfaces(ray, lookedThrough);
        if (!hit || (shown.contains(hit->key) && !isScattered(shown, hit->key))) {
            return hit;
        }
        lookedThrough.insert(hit->key);
    }
    return std::nullopt;
}

Result<> Scattering::dab(const NodeHit& centre, double radius, const SurfaceLookup& surfaces) {
    const bool isFromAbove = std::min(slopeOf(centre.normal), m_rules.maxSlope) <= steepestFromAbove;
    const int axis = isFromAbove ? 1 : longestAxis(centre.normal);
    const glm::dvec3 outwards = unitAlong(axis) * (isFromAbove ? 1 : glm::sign(centre.normal[axis]));
    const glm::ivec2 across((axis + 1) % 3, (axis + 2) % 3);
    const glm::dvec2 middle(centre.point[across.x], centre.point[across.y]);
    const double side = std::sqrt(100 / m_rules.density);
    if (std::pow(2 * radius / side + 1, 2) + double(m_tried.size()) > maxPlacesInStroke ||
        glm::length(middle) / side > 1e9) {
        return failure(Text::tr("one stroke tries at most %L1 places; use a smaller brush or a lower density")
                           .arg(maxPlacesInStroke));
    }
    const GridRect cells{glm::floor((middle - radius) / side), glm::floor((middle + radius) / side)};
    // A stroke on the land keeps off the roads and roofs that are there.
    const bool keepsToTerrain = m_shown.find(centre.key, Kind::Terrain) != nullptr;
    bool isFull = false;
    cells.forEach([&](glm::ivec2 cell) {
        const auto bits = quint64(digestOfValues(m_seed, cell, axis));
        const glm::dvec2 spot =
            (glm::dvec2(cell) + glm::dvec2(shareFrom(bits, 0), shareFrom(bits, 1))) * side;
        if (isFull || m_items.isEmpty() || glm::distance(spot, middle) > radius ||
            !m_tried.insert({cell.x, cell.y, axis}).second) {
            return;
        }
        glm::dvec3 start = centre.point + outwards * radius;
        start[across.x] = spot.x;
        start[across.y] = spot.y;
        const auto hit = surfaceAlong({start, -outwards}, surfaces);
        if (hit && !hit->isBack && hit->distance <= 2 * radius &&
            slopeOf(hit->normal) <= m_rules.maxSlope + 1e-3 &&
            (!keepsToTerrain || m_shown.find(hit->key, Kind::Terrain))) {
            isFull = m_count == maxScatteredInStroke;
            isFull ? void() : place(*hit, bits);
        }
    });
    return isFull ? failure(Text::tr("one stroke places at most %L1 objects").arg(maxScatteredInStroke))
                  : Result<>();
}

Edit Scattering::edit() const {
    const Add add{m_made.isEmpty() || m_shown.contains(m_group.key) ? m_made
                                                                    : QList{share(m_group)} + m_made};
    return Batch{{add}, Verb::Scatter};
}

Scattering::Square Scattering::squareOf(glm::dvec3 point) const {
    const glm::ivec3 square(glm::clamp(glm::floor(point / m_rules.leastSpacing), -1e9, 1e9));
    return {square.x, square.z, square.y};
}

bool Scattering::isCrowded(glm::dvec3 point) const {
    const Square own = squareOf(point);
    bool isNear = false;
    GridRect{{own[0] - 1, own[1] - 1}, {own[0] + 1, own[1] + 1}}.forEach([&](glm::ivec2 column) {
        isNear = isNear || std::any_of(m_standing.lower_bound({column.x, column.y, own[2] - 1}),
                                       m_standing.upper_bound({column.x, column.y, own[2] + 1}),
                                       [&](const auto& other) {
                                           return glm::distance(other.second, point) < m_rules.leastSpacing;
                                       });
    });
    return isNear;
}

void Scattering::place(const NodeHit& hit, quint64 bits) {
    const Item& item = m_items[qsizetype(shareFrom(bits, 2) * double(m_items.size()))];
    const double size = glm::mix(m_rules.size.x, m_rules.size.y, shareFrom(bits, 3));
    const double heading = glm::radians(glm::mix(m_rules.turn.x, m_rules.turn.y, shareFrom(bits, 4)));
    const glm::dvec3 up = m_rules.leansWithSurface ? hit.normal : unitAlong(1);
    const glm::dvec3 origin = hit.point + up * item.lift * size;
    if (isCrowded(origin)) {
        return;
    }
    m_standing.emplace(squareOf(origin), origin);
    const glm::dquat turned = glm::dquat(unitAlong(1), up) * glm::angleAxis(heading, unitAlong(1));
    const glm::dmat4 world =
        glm::scale(glm::translate(glm::dmat4(1), origin) * glm::mat4_cast(turned), glm::dvec3(size));
    const bool rides = m_rules.staysOnGround && m_shown.find(hit.key, Kind::Terrain) &&
                       hasField(item.root.kind, Field::OnGround);
    const auto finish = [&](Node& copy, const Node& /*original*/) {
        copy.name = m_names.claim(displayName(item.root));
        copy.parent = m_group.key;
        copy.order = orderAtEnd(m_shown, m_group.key) + double(m_count++);
        copy.transform = decompose(m_intoGroup * world * item.turnAndScale, item.root.transform).transform;
        copy.set(Field::Locked, false);
        copy.set(Field::OnGround, rides);
        copy.set(Field::GroundOffset, rides ? float(origin.y - hit.point.y) : 0.0F);
    };
    if (item.root.key != noKey) {
        m_made += cloneNodes(m_source, {item.root.key}, &m_freshKeys, finish);
        return;
    }
    Node instance = item.root;
    instance.key = m_freshKeys.next();
    finish(instance, instance);
    m_made.append(share(std::move(instance)));
}

Unscattering::Unscattering(const Evaluator& draft, const ScatterMix& mix) {
    const Scene& shown = draft.shown();
    const Node* own = groupOfMix(shown, topOf(draft), mix);
    walk(shown, topOf(draft), [&](const Node& node, const glm::dmat4& world) {
        const bool isFree =
            node.get<bool>(Field::Visible) && !node.get<bool>(Field::Locked) && !isGenerated(node.key);
        const Node* group = shown.find(node.parent);
        if (!group || !group->has(Field::Scattered)) {
            return isFree && node.kind != Kind::Instance;
        }
        if (isFree && (!own || own == group)) {
            m_standing.emplace_back(node.key, world[3]);
        }
        return false;
    });
}

void Unscattering::dab(glm::dvec3 centre, double radius) {
    std::erase_if(m_standing, [&](const auto& each) {
        // The origin of a tall object may be well above its foot.
        const bool isUnder = glm::length((each.second - centre) * glm::dvec3(1, 0.25, 1)) <= radius;
        if (isUnder) {
            m_erased.append(each.first);
        }
        return isUnder;
    });
}

} // namespace diorama
