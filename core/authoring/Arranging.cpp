#include "core/authoring/Arranging.h"

#include "core/authoring/Moving.h"
#include "core/evaluate/WorldTransform.h"
#include "core/scene/Hierarchy.h"

#include <glm/ext/matrix_transform.hpp>

namespace diorama {
namespace {

struct Piece {
    Key key;
    Bounds extent;
    glm::dvec3 shift{0};
};

/// Lets `arrange` shift each node, given them all and the extent of the whole.
Edit arranging(const Scene& scene, const QList<Key>& keys, const MeshLookup& meshes, Verb verb,
               const std::function<void(QList<Piece>&, const Bounds&)>& arrange) {
    QList<Piece> pieces;
    Bounds whole;
    for (Key key : objectsAmong(scene, keys)) {
        pieces.append({key, extentOf(scene, {key}, meshes)});
        whole.include(pieces.last().extent);
    }
    arrange(pieces, whole);
    Place place;
    for (const Piece& piece : std::as_const(pieces)) {
        place.placements.append(placing(scene, {piece.key}, {.offset = piece.shift}).placements);
    }
    return Batch{{place}, verb};
}

/// The highest surface under the middle and the corners of the extent, or else the ground.
double floorUnder(const SurfaceLookup& surfaces, const Bounds& extent, const QSet<Key>& ignored) {
    std::optional<double> highest;
    for (glm::dvec3 corner : {glm::dvec3(0), {-1, 0, -1}, {-1, 0, 1}, {1, 0, -1}, {1, 0, 1}}) {
        const Ray ray{extent.center() + corner * extent.size() * 0.45, {0, -1, 0}};
        if (const auto hit = surfaces(ray, ignored)) {
            highest = std::max(hit->point.y, highest.value_or(hit->point.y));
        }
    }
    return highest.value_or(0);
}

} // namespace

Edit aligning(const Scene& scene, const QList<Key>& keys, int axis, Alignment side,
              const MeshLookup& meshes) {
    const auto edge = [&](const Bounds& box) {
        return std::lerp(box.min[axis], box.max[axis], int(side) / 2.0);
    };
    return arranging(scene, keys, meshes, Verb::Align, [&](QList<Piece>& pieces, const Bounds& whole) {
        for (Piece& piece : pieces) {
            piece.shift[axis] = edge(whole) - edge(piece.extent);
        }
    });
}

Edit distributing(const Scene& scene, const QList<Key>& keys, int axis, const MeshLookup& meshes) {
    return arranging(scene, keys, meshes, Verb::Distribute, [&](QList<Piece>& pieces, const Bounds& whole) {
        std::ranges::stable_sort(pieces, {}, [&](const Piece& piece) { return piece.extent.center()[axis]; });
        double spare = whole.size()[axis];
        for (const Piece& piece : std::as_const(pieces)) {
            spare -= piece.extent.size()[axis];
        }
        const double gap = spare / double(std::max<qsizetype>(pieces.size() - 1, 1));
        double next = whole.min[axis];
        for (Piece& piece : pieces) {
            piece.shift[axis] = next - piece.extent.min[axis];
            next += piece.extent.size()[axis] + gap;
        }
    });
}

SurfaceLookup surfacesOf(const Scene& scene, const MeshLookup& meshes) {
    return [scene, meshes, index = RayCastIndex()](const Ray& ray, const QSet<Key>& ignored) mutable {
        const auto accepts = [&](const RayCastIndex::Entry& entry) { return !ignored.contains(entry.owner); };
        return index.cast(scene, ray, accepts, [&](Key key) {
            const Node& node = *scene.find(key);
            return placedMesh(node, worldMatrix(scene, key), meshOf(node, meshes));
        });
    };
}

Edit dropping(const Scene& scene, const QList<Key>& keys, const MeshLookup& meshes,
              const SurfaceLookup& surfaces) {
    const QList<Key> falling = withDescendants(scene, keys);
    const QSet<Key> ignored(falling.begin(), falling.end());
    return arranging(scene, keys, meshes, Verb::Drop, [&](QList<Piece>& pieces, const Bounds& /*whole*/) {
        for (Piece& piece : pieces) {
            piece.shift.y = floorUnder(surfaces, piece.extent, ignored) - withClearance(piece.extent).min.y;
        }
    });
}

Place clearing(const QList<Key>& keys, Field field) {
    const Transform none;
    const auto ifAsked = [field](Field part, auto value) {
        return part == field ? std::optional(value) : std::nullopt;
    };
    Place place;
    for (Key key : keys) {
        place.placements.append({key, ifAsked(Field::Position, none.position),
                                 ifAsked(Field::Rotation, none.rotation), ifAsked(Field::Scale, none.scale)});
    }
    return place;
}

Authored mirroring(const Scene& scene, const QList<Key>& keys, int axis, const MeshLookup& meshes) {
    const QList<Key> tops = objectsAmong(scene, keys);
    const glm::dvec3 centre = extentOf(scene, tops, meshes).center();
    const glm::dvec3 flip = 1.0 - 2.0 * unitAlong(axis);
    const glm::dmat4 reflection = glm::scale(glm::translate(glm::dmat4(1), centre - flip * centre), flip);
    Place place;
    QList<Key> distorted;
    for (Key key : tops) {
        const Node& node = *scene.find(key);
        const glm::dmat4 local =
            glm::inverse(worldMatrix(scene, node.parent)) * reflection * worldMatrix(scene, key);
        // The sign goes on the node's own axis that is nearest to the mirror's, which leaves it unturned.
        Transform like = node.transform;
        like.scale[longestAxis(glm::transpose(axesOf(scene, key))[axis])] *= -1;
        const auto [transform, isExact] = decompose(local, like);
        place.placements.append(Placement::between(key, node.transform, transform));
        if (!isExact) {
            distorted.append(key);
        }
    }
    return {Batch{{place}, Verb::Mirror}, distorted};
}

} // namespace diorama
