#include "core/authoring/Grid.h"

#include "core/evaluate/WorldTransform.h"
#include "core/evaluate/solids/ShapeSurface.h"
#include "core/geometry/RayCast.h"

#include <glm/gtc/quaternion.hpp>

namespace diorama {
namespace {

struct GridPiece {
    glm::dvec3 origin;
    /// Just the origin, unless it is a shape or a volume.
    Bounds sides;
};

/// Positions are floats, and so less exact further out.
double gridToleranceAt(double metres) {
    return 5e-5 + 5e-7 * std::abs(metres);
}

glm::bvec3 axesOnGrid(const GridPiece& piece, double step) {
    glm::bvec3 isOn(false);
    for (int axis = 0; axis < 3; ++axis) {
        for (double level : {piece.origin[axis], piece.sides.min[axis], piece.sides.max[axis]}) {
            isOn[axis] = isOn[axis] || std::abs(std::remainder(level, step)) <= gridToleranceAt(level);
        }
    }
    return isOn;
}

/// Stops at the first piece that is accepted.
bool anyPiece(const Scene& scene, const Node& node, const glm::dmat4& world, const auto& accepts) {
    const bool isOpen = !hasSurface(node.kind) && (node.kind == Kind::Instance || !node.has(Field::Source));
    const QList<Key> children = isOpen ? scene.children(node.key) : QList<Key>();
    const glm::dvec3 origin = middleOf(node, world);
    // An instance's origin is what a stamp snaps, but a group's is only where its middle was.
    if ((children.isEmpty() || node.kind == Kind::Instance) &&
        accepts(GridPiece{origin, hasField(node.kind, Field::Size) ? sizeBoxOf(node).transformed(world)
                                                                   : Bounds{origin, origin}})) {
        return true;
    }
    for (Key key : children) {
        const Node& child = *scene.find(key);
        if (anyPiece(scene, child, world * child.transform.matrix(), accepts)) {
            return true;
        }
    }
    return false;
}

bool anyPiece(const Scene& scene, const QList<Key>& keys, const auto& accepts) {
    return std::any_of(keys.rbegin(), keys.rend(), [&](Key key) {
        const Node* node = scene.find(key);
        return node && anyPiece(scene, *node, worldMatrix(scene, key), accepts);
    });
}

/// In steps. A quarter turn lays the grid onto itself only about a crossing or the middle of a cell, so this
/// is what turning about the nearest of those would add to turning about `centre`.
glm::dvec2 shiftOntoGrid(glm::dvec2 centre, int quarters, double tolerance) {
    const glm::dvec2 off = glm::abs(centre - glm::round(centre));
    if (std::min(off.x, off.y) < tolerance && std::max(off.x, off.y) > 0.5 - tolerance) {
        // In the middle of a cell's edge four are equally near. Going to and fro between the same two edges
        // keeps the nodes from wandering off.
        return quarters == 2 ? glm::dvec2(0) : glm::dvec2(-0.5, 0.5) * (off.x > off.y ? 1.0 : -1.0);
    }
    const glm::dvec2 pivot = off.x + off.y < 0.5 + tolerance ? glm::round(centre) : glm::floor(centre) + 0.5;
    glm::dvec2 arm = centre - pivot;
    if (glm::length(arm) < tolerance) {
        return glm::dvec2(0);
    }
    for (int turn = 0; turn < quarters; ++turn) {
        arm = {-arm.y, arm.x};
    }
    return pivot + arm - centre;
}

} // namespace

glm::dvec3 snapPointOf(const Scene& scene, const QList<Key>& keys, double step) {
    std::optional<glm::dvec3> first;
    glm::bvec3 isOn(false);
    anyPiece(scene, keys, [&](const GridPiece& piece) {
        first = first.value_or(glm::dvec3(piece.origin.x, piece.sides.min.y, piece.origin.z));
        isOn = isOn || axesOnGrid(piece, step);
        return glm::all(isOn);
    });
    return glm::mix(first.value_or(glm::dvec3(0)), glm::dvec3(0), isOn);
}

bool isOnGrid(const Scene& scene, const QList<Key>& keys, double step, int axis) {
    // Each wall of a closed run is on the grid only across its length.
    glm::bvec3 isOn(false);
    return anyPiece(scene, keys, [&](const GridPiece& piece) {
        isOn = isOn || axesOnGrid(piece, step);
        return isOn[(axis + 1) % 3] && isOn[(axis + 2) % 3];
    });
}

Motion keptOnGrid(const Scene& scene, const QList<Key>& keys, Motion motion, double step) {
    const int axis = longestAxis(motion.turnAxis);
    const double turns = std::remainder(motion.degrees * glm::sign(motion.turnAxis[axis]), 360) / 90;
    const bool isSquare =
        std::abs(motion.turnAxis[axis]) > 1 - 1e-9 && std::abs(turns - std::round(turns)) < 1e-9;
    const int quarters = isSquare ? int(std::lround(turns) + 4) % 4 : 0;
    if (!motion.pivot || quarters == 0 || !isOnGrid(scene, keys, step, axis)) {
        return motion;
    }
    const int one = (axis + 1) % 3;
    const int other = (axis + 2) % 3;
    const glm::dvec2 centre((*motion.pivot)[one], (*motion.pivot)[other]);
    const glm::dvec2 shift =
        shiftOntoGrid(centre / step, quarters, gridToleranceAt(glm::length(centre)) / step) * step;
    motion.offset[one] += shift.x;
    motion.offset[other] += shift.y;
    return motion;
}

} // namespace diorama
