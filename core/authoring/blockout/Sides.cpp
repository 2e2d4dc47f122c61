#include "core/authoring/blockout/Sides.h"

#include "core/authoring/Moving.h"
#include "core/authoring/blockout/DrawingPlane.h"
#include "core/evaluate/WorldTransform.h"
#include "core/evaluate/markers/Volumes.h"
#include "core/evaluate/prefabs/Parts.h"
#include "core/evaluate/solids/Cuts.h"
#include "core/evaluate/solids/ShapeSurface.h"
#include "core/scene/Hierarchy.h"

#include <QMap>
#include <QSet>
#include <glm/geometric.hpp>

namespace diorama {
namespace {

constexpr double leastSpan = 0.01;
constexpr double sideTolerance = 1e-4;

/// Of the shape at a size of 1.
double unitSpanOf(const Node& shape, int axis) {
    return sizeBoxOf(Node{.kind = shape.kind}).size()[axis];
}

std::optional<ShapeSide> sideFacing(const Scene& scene, Key key, glm::dvec3 direction) {
    for (int axis = 0; axis < 3; ++axis) {
        const auto place = placeOf(scene, {key, axis, 1});
        if (const double agreement = place ? glm::dot(place->outwards, direction) : 0;
            std::abs(agreement) > 1 - sideTolerance) {
            return ShapeSide{key, axis, agreement > 0 ? 1 : -1};
        }
    }
    return {};
}

/// The one along which it is least, as a wall's thickness is.
int thinnestAxisOf(const Node& shape) {
    const glm::dvec3 size = sizeBoxOf(shape).size();
    return size.x < std::min(size.y, size.z) ? 0 : size.y < size.z ? 1 : 2;
}

/// Of the three that were typed for a sphere volume, the largest one that has changed.
float typedDiameterOf(const Node& sphere, glm::vec3 typed) {
    const glm::bvec3 isChanged = glm::notEqual(typed, sphere.get<glm::vec3>(Field::Size));
    const glm::vec3 counted = glm::any(isChanged) ? typed * glm::vec3(isChanged) : typed;
    return std::max({counted.x, counted.y, counted.z});
}

/// As it counts, which for a sphere volume may not be as it is stored.
glm::vec3 countedSizeOf(const Node& shape) {
    return shape.kind == Kind::Volume ? sizeOfVolume(shape) : shape.get<glm::vec3>(Field::Size);
}

/// Gathers new sizes and centres. No position changes for them, so they cannot cross another person's move of
/// the shape, or anything that is put under it.
class Resizer {
public:
    explicit Resizer(const Scene& scene) : m_scene(scene) {}

    /// In the shape's own space. A sphere volume grows along its other axes too, about its middle.
    void grow(Key key, int axis, double size, double shift) {
        auto& [sizes, centre] = spanOf(key);
        sizes = isSphereVolume(*m_scene.find(key)) ? glm::dvec3(size) : sizes;
        sizes[axis] = size;
        centre[axis] += shift;
    }

    /// In the world's metres.
    void push(const ShapeSide& side, double distance) {
        const double growth = distance / glm::length(worldMatrix(m_scene, side.key)[side.axis]);
        grow(side.key, side.axis,
             spanOf(side.key).first[side.axis] + growth / unitSpanOf(*m_scene.find(side.key), side.axis),
             side.sign * growth / 2);
    }

    Batch edit() {
        for (Key key : m_spans.keys()) {
            if (isShape(m_scene.find(key)->kind)) {
                keepCutsGoingThrough(key);
            }
        }
        Batch batch{.verb = Verb::Resize};
        QList<Key> stored;
        for (Key key : m_spans.keys()) {
            const Node shape = resized(key);
            batch.edits += {Set{{key}, Field::Size, shape.value(Field::Size)},
                            Set{{key}, Field::Centre, shape.value(Field::Centre)}};
            stored += isPart(shape) ? QList<Key>() : QList{key};
        }
        // Another resize that got in first would be lost without a word.
        batch.edits.prepend(Expect::asIn(m_scene, stored, Field::Size));
        return batch;
    }

private:
    using Span = std::pair<glm::dvec3, glm::dvec3>;

    Span& spanOf(Key key) {
        const Node& shape = *m_scene.find(key);
        if (!m_spans.contains(key)) {
            m_spans.insert(key, {countedSizeOf(shape), shape.get<glm::vec3>(Field::Centre)});
        }
        return m_spans[key];
    }

    Node resized(Key key) const {
        const auto [size, centre] = m_spans.value(key);
        const Node& shape = *m_scene.find(key);
        // A number that was typed, or has not changed, stays exactly as it is.
        const auto tidy = [](glm::dvec3 worked) {
            return glm::mix(tidied(worked), glm::vec3(worked),
                            glm::equal(glm::dvec3(glm::vec3(worked)), worked));
        };
        return shape.with(Field::Size, tidy(size)).with(Field::Centre, tidy(centre));
    }

    /// A door must not end up sealed in a wall that has been made thicker.
    void keepCutsGoingThrough(Key key) {
        const Node& shape = *m_scene.find(key);
        const int axis = thinnestAxisOf(shape);
        const Bounds before = sizeBoxOf(shape);
        const Bounds after = sizeBoxOf(resized(key));
        const glm::dvec3 across = worldMatrix(m_scene, key)[axis];
        for (Key child : m_scene.children(key)) {
            const Node& cut = *m_scene.find(child);
            const Bounds hole = isCut(cut) && !m_spans.contains(child) && !isLocked(m_scene, child)
                                    ? sizeBoxOf(cut).transformed(cut.transform.matrix())
                                    : Bounds();
            if (hole.min[axis] > before.min[axis] + sideTolerance ||
                hole.max[axis] < before.max[axis] - sideTolerance) {
                continue;
            }
            for (double sign : {-1.0, 1.0}) {
                const auto endOf = [&](const Bounds& box) {
                    return sign * (sign > 0 ? box.max : box.min)[axis];
                };
                const auto side = sideFacing(m_scene, child, glm::normalize(across) * sign);
                if (side && endOf(after) > endOf(hole)) {
                    push(*side, (endOf(after) - endOf(before)) * glm::length(across));
                }
            }
        }
    }

    const Scene& m_scene;
    /// Each one's size and centre.
    QMap<Key, Span> m_spans;
};

/// Whether the side is a broad face of an upright slab.
bool isFaceOfWall(const Scene& scene, const ShapeSide& side, const SidePlace& place) {
    const double narrower = std::min(glm::distance(place.corners[0], place.corners[1]),
                                     glm::distance(place.corners[1], place.corners[2]));
    return std::abs(place.outwards.y) < sideTolerance && place.span <= narrower / 2 &&
           isShape(scene.find(side.key)->kind) && !isCut(*scene.find(side.key));
}

} // namespace

std::optional<SidePlace> placeOf(const Scene& scene, const ShapeSide& side) {
    const Node* shape = scene.find(side.key);
    if (!shape || !hasField(shape->kind, Field::Size) || unitSpanOf(*shape, side.axis) == 0) {
        return {};
    }
    const glm::dmat4 world = worldMatrix(scene, side.key);
    const glm::dvec3 half = sizeBoxOf(*shape).size() / 2.0;
    const auto halfAlong = [&](int axis) { return glm::dvec3(world[axis % 3]) * half[axis % 3]; };
    const glm::dvec3 column(world[side.axis]);
    if (glm::length(column) < 1e-9) {
        return {};
    }
    const glm::dvec3 middle = middleOf(*shape, world) + halfAlong(side.axis) * double(side.sign);
    const glm::dvec3 one = halfAlong(side.axis + 1);
    const glm::dvec3 other = halfAlong(side.axis + 2);
    return SidePlace{{middle - one - other, middle + one - other, middle + one + other, middle - one + other},
                     middle,
                     glm::normalize(column) * double(side.sign),
                     2 * glm::length(halfAlong(side.axis))};
}

QList<ShapeSide> sidesMovingWith(const Scene& scene, const ShapeSide& side, const QList<Key>& selection) {
    const std::optional<SidePlace> place = placeOf(scene, side);
    const QSet<Key> selected(selection.begin(), selection.end());
    QList<Key> reached = withDescendants(scene, selection);
    // A door does not grow with its wall, nor a sphere volume that touches it, unless it is selected itself.
    reached.removeIf([&](Key key) {
        return (isCut(*scene.find(key)) || isSphereVolume(*scene.find(key))) && !selected.contains(key);
    });
    QList<ShapeSide> sides{side};
    if (!place || !reached.contains(side.key)) {
        return sides;
    }
    // The floor and the walls that meet a room's wall end somewhere within its thickness.
    const bool isWall = !selected.contains(side.key) && isFaceOfWall(scene, side, *place);
    const double depth = isWall ? place->span : 0;
    bool meetsOthers = false;
    for (Key key : std::as_const(reached)) {
        auto other = key == side.key ? std::nullopt : sideFacing(scene, key, place->outwards);
        const auto otherPlace = other ? placeOf(scene, *other) : std::nullopt;
        if (!other || !otherPlace || isLocked(scene, key)) {
            continue;
        }
        const double behind = glm::dot(place->middle - otherPlace->middle, place->outwards);
        if (selected.contains(key) || (behind > -10 * sideTolerance && behind < depth + 10 * sideTolerance)) {
            other->takesShape = isWall && !selected.contains(key) && isFaceOfWall(scene, *other, *otherPlace);
            meetsOthers = meetsOthers || (isWall && !other->takesShape);
            sides.append(*other);
        }
    }
    sides.first().takesShape = meetsOthers;
    for (ShapeSide& each : sides) {
        each.takesShape = each.takesShape && meetsOthers;
    }
    return sides;
}

double allowedDistance(const Scene& scene, const QList<ShapeSide>& sides, double distance) {
    for (const ShapeSide& side : sides) {
        if (const auto place = placeOf(scene, side); place && !side.takesShape) {
            distance = std::max(distance, std::min(leastSpan - place->span, 0.0));
        }
    }
    return distance;
}

Edit movingSides(const Scene& scene, const QList<ShapeSide>& sides, double distance) {
    distance = allowedDistance(scene, sides, distance);
    Resizer resizer(scene);
    QList<Key> carried;
    glm::dvec3 offset(0);
    for (const ShapeSide& side : sides) {
        if (const auto place = placeOf(scene, side); place && side.takesShape) {
            carried.append(side.key);
            offset = place->outwards * distance;
        } else if (place) {
            resizer.push(side, distance);
        }
    }
    Batch batch = resizer.edit();
    batch.edits.append(placing(scene, carried, {.offset = offset}));
    return batch;
}

Edit resizing(const Scene& scene, const QList<NewSize>& sizes) {
    Resizer resizer(scene);
    for (const auto& [key, typed] : sizes) {
        const Node* shape = scene.find(key);
        if (!shape || !hasField(shape->kind, Field::Size)) {
            continue;
        }
        const glm::vec3 size = isSphereVolume(*shape) ? glm::vec3(typedDiameterOf(*shape, typed)) : typed;
        const glm::dmat3 world(worldMatrix(scene, key));
        const glm::dvec3 growth = glm::dvec3(size) - glm::dvec3(countedSizeOf(*shape));
        for (int axis = 0; axis < 3; ++axis) {
            const bool isLevel = std::abs(world[axis].y) <= sideTolerance * glm::length(world[axis]);
            resizer.grow(key, axis, size[axis],
                         isLevel ? 0
                                 : glm::sign(world[axis].y) * growth[axis] * unitSpanOf(*shape, axis) / 2);
        }
    }
    return resizer.edit();
}

} // namespace diorama
