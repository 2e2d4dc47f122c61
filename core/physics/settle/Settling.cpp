#include "core/physics/settle/Settling.h"

#include "core/authoring/Authored.h"
#include "core/base/Text.h"
#include "core/evaluate/RayCastIndex.h"
#include "core/evaluate/WorldTransform.h"
#include "core/scene/Hierarchy.h"

#include <glm/gtc/quaternion.hpp>

namespace diorama {
namespace {

/// In metres.
constexpr double smallestProp = 0.001;
constexpr double largestProp = 1000;
constexpr double farthestProp = 1e6;

bool mayFall(const Scene& scene, Key key) {
    return scene.contains(key) && isShown(scene, key) && !isLocked(scene, key) &&
           std::isnormal(glm::determinant(worldMatrix(scene, scene.find(key)->parent)));
}

/// Under a parent that is stretched unevenly, turning would change a node's shape.
bool mayTurnFreely(const Scene& scene, Key key) {
    const glm::dmat3 parent(worldMatrix(scene, scene.find(key)->parent));
    const glm::dmat3 products = glm::transpose(parent) * parent;
    const glm::dmat3 excess = products / products[0][0] - glm::dmat3(1);
    return glm::length(excess[0]) + glm::length(excess[1]) + glm::length(excess[2]) < 1e-3;
}

/// Reparenting keeps a node's place only to within rounding.
bool isSamePlace(const glm::dmat4& one, const glm::dmat4& other) {
    return std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int column) {
        return glm::distance(one[column], other[column]) <= 1e-4 + 1e-6 * glm::length(one[column]);
    });
}

bool hasSettlingSize(const std::vector<HullPoints>& hulls) {
    Bounds box;
    for (const HullPoints& hull : hulls) {
        for (glm::dvec3 point : hull) {
            if (!(glm::length(point) <= farthestProp)) {
                return false;
            }
            box.include(point);
        }
    }
    const double size = box.size()[longestAxis(box.size())];
    return size >= smallestProp && size <= largestProp;
}

/// The prop and its parts may stay on the ground, which would undo their fall. So each gets the height above
/// the ground at which it has ended.
void keepOffTheGround(const Evaluator& draft, Key prop, const glm::dmat4& motion, Place& place,
                      QList<Edit>& offsets) {
    const auto keep = [&](const Node& node, const glm::dmat4& matrix) {
        const glm::dvec3 point = motion * matrix[3];
        if (!node.has(Field::OnGround)) {
            return true;
        }
        if (node.key != prop) {
            // What it stores is straight below that only until the prop turns.
            place.placements.append({node.key, node.transform.position});
        }
        if (const auto ground = draft.land().groundAt(point)) {
            const double most = infoOf(Field::GroundOffset).maximum;
            const double offset = std::clamp(std::round((point.y - *ground) * 1e4) / 1e4 + 0.0, -most, most);
            offsets.append(Set{{node.key}, Field::GroundOffset, float(offset)});
        }
        return true;
    };
    keep(*draft.shown().find(prop), worldMatrix(draft.shown(), prop));
    walk(draft.shown(), prop, keep);
}

} // namespace

Result<Settling> Settling::begin(const Scene& shown, const QList<Key>& keys, const MeshLookup& meshes,
                                 const Filter& isObstacle) {
    Settling settling;
    settling.m_meshes = meshes;
    settling.m_isObstacle = isObstacle;
    PropHulls hullsOf(meshes);
    std::vector<Prop> props;
    size_t hullsLeft = maxSettledHulls;
    for (Key key : objectsAmong(shown, keys)) {
        auto hulls = mayFall(shown, key) ? hullsOf.of(shown, key, hullsLeft) : std::vector<HullPoints>();
        if (hulls.empty()) {
            continue;
        }
        if (props.size() == maxSettledProps || hulls.size() > hullsLeft) {
            return failure(Text::tr("at most %L1 objects, with %L2 parts in all, can settle at once")
                               .arg(maxSettledProps)
                               .arg(maxSettledHulls));
        }
        if (!hasSettlingSize(hulls)) {
            return failure(
                Text::tr("only objects from 1 mm to 1 km across, within 1,000 km of the origin, can settle"));
        }
        hullsLeft -= hulls.size();
        const Falling falling{key, props.size(), worldMatrix(shown, key), mayTurnFreely(shown, key)};
        const glm::dquat rotation(decompose(falling.start).transform.rotation);
        props.push_back({std::move(hulls), glm::normalize(rotation), falling.mayTurn});
        settling.m_props.push_back(falling);
    }
    if (props.empty()) {
        return failure(Text::tr("only shapes and models that are visible and not locked can settle"));
    }
    settling.m_heap = std::make_unique<Heap>(std::move(props), settling.surfacesAround(shown));
    return settling;
}

Result<> Settling::step() {
    m_heap->step();
    if (m_heap->isOverwhelmed()) {
        return failure(
            Text::tr("the objects came near more than %L1 triangles at once, so settle fewer, or hide "
                     "the most detailed model")
                .arg(maxTrianglesNear));
    }
    return {};
}

Result<> Settling::run() {
    Result<> done;
    while (done && !isOver()) {
        done = step();
    }
    return done;
}

QString Settling::unfinishedNotice() {
    return Text::tr("Some objects were still moving after %1 seconds. Settle them again to go on.")
        .arg(maxSettlingSeconds);
}

void Settling::follow(const Scene& shown) {
    QList<Key> keys;
    std::ranges::transform(m_props, std::back_inserter(keys), &Falling::key);
    const QList<Key> tops = topmost(shown, keys);
    const QSet<Key> free(tops.begin(), tops.end());
    const auto letGo = [&](const Falling& prop) {
        const bool stays = free.contains(prop.key) && mayFall(shown, prop.key) &&
                           isSamePlace(prop.start, worldMatrix(shown, prop.key)) &&
                           (!prop.mayTurn || mayTurnFreely(shown, prop.key));
        if (!stays) {
            m_heap->remove(prop.index);
        }
        return !stays;
    };
    if (std::erase_if(m_props, letGo) > 0) {
        m_heap->setSurfaces(surfacesAround(shown));
    }
}

Edit Settling::edit(const Evaluator& draft) const {
    const Scene& shown = draft.shown();
    Place place;
    QList<Edit> offsets;
    for (const Falling& prop : m_props) {
        const auto motion = m_heap->motionOf(prop.index);
        if (!motion) {
            continue;
        }
        const Node& node = *shown.find(prop.key);
        const glm::dmat4 parent = worldMatrix(shown, node.parent);
        const glm::dmat4 local = glm::inverse(parent) * *motion * parent;
        Placement placement{prop.key, glm::vec3(local * glm::dvec4(node.transform.position, 1))};
        if (prop.mayTurn) {
            const glm::dquat turned = glm::quat_cast(glm::dmat3(local)) * glm::dquat(node.transform.rotation);
            placement.rotation = glm::quat(glm::normalize(turned));
        }
        place.placements.append(placement);
        if (shown.hasLand()) {
            keepOffTheGround(draft, prop.key, *motion, place, offsets);
        }
    }
    return Batch{QList<Edit>{place} + offsets, Verb::Settle};
}

bool Settling::hasMovedAny() const {
    return std::ranges::any_of(m_props,
                               [&](const Falling& prop) { return m_heap->motionOf(prop.index).has_value(); });
}

SurfaceFinder Settling::surfacesAround(const Scene& shown) const {
    QList<Key> keys;
    std::ranges::transform(m_props, std::back_inserter(keys), &Falling::key);
    keys = withDescendants(shown, keys);
    return [shown, falling = QSet<Key>(keys.begin(), keys.end()), meshes = m_meshes,
            isObstacle = m_isObstacle, index = RayCastIndex()](const Bounds& box) mutable {
        std::vector<StaticSurface> surfaces;
        const auto take = [&](const RayCastIndex::Entry& entry) {
            if (entry.isShape && !falling.contains(entry.owner) && (!isObstacle || isObstacle(entry.owner))) {
                const Node& node = *shown.find(entry.key);
                surfaces.push_back({entry.key,
                                    placedMesh(node, worldMatrix(shown, entry.key), meshOf(node, meshes)),
                                    shown.find(entry.owner, Kind::Terrain) != nullptr});
            }
        };
        index.search(
            shown, [&](const Bounds& around) { return boxesMeet(around, box); }, take);
        return surfaces;
    };
}

} // namespace diorama
