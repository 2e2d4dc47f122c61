#include "core/authoring/blockout/Openings.h"

#include "core/authoring/Names.h"
#include "core/authoring/Reparenting.h"
#include "core/authoring/prefabs/Specimen.h"
#include "core/base/Text.h"
#include "core/evaluate/WorldTransform.h"
#include "core/evaluate/solids/Cuts.h"
#include "core/evaluate/solids/ShapeSurface.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace diorama {
namespace {

/// By which a cut sticks out on each side, so that it still goes through a wall that is made a bit thicker.
constexpr double overhang = 0.1;

Bounds boundsOn(const DrawingPlane& plane, const Scene& scene, const Node& solid) {
    return plane.boundsOf(solid, worldMatrix(scene, solid.key));
}

} // namespace

DrawingPlane planeForOpenings(const Scene& scene, const Node& solid, glm::dvec3 point, glm::dvec3 normal) {
    const glm::dmat3 world(worldMatrix(scene, solid.key));
    const auto levelPartOf = [](glm::dvec3 axis) { return std::hypot(axis.x, axis.z); };
    const glm::dvec3 along = levelPartOf(world[0]) > std::abs(world[0].y) ? world[0] : world[2];
    DrawingPlane plane =
        DrawingPlane::on(point, normal, levelPartOf(along) > 0 ? along : glm::dvec3(1, 0, 0));
    if (plane.isWall()) {
        plane.origin = plane.pointAt({0, boundsOn(plane, scene, solid).max.z});
    }
    return plane;
}

glm::dvec2 spotWithin(const Scene& scene, const Node& solid, const DrawingPlane& plane, glm::dvec2 spot) {
    const Bounds bounds = boundsOn(plane, scene, solid);
    return glm::clamp(spot, {bounds.min.x, bounds.min.z}, {bounds.max.x, bounds.max.z});
}

Add drawingOpening(const Scene& scene, const Node& solid, const DrawnRectangle& footprint,
                   KeySource& freshKeys) {
    const DrawingPlane& plane = footprint.plane;
    const Bounds bounds = boundsOn(plane, scene, solid);
    const glm::dvec2 size = footprint.size();
    const double depth = bounds.size().y + 2 * overhang;
    const bool isAtFoot = std::max(footprint.from.y, footprint.to.y) > bounds.max.z - 0.001;
    const QString name = !plane.isWall() ? Text::tr("Opening")
                         : isAtFoot      ? Text::tr("Door")
                                         : Text::tr("Window", "in a wall");
    Node cut{.key = freshKeys.next(),
             .kind = Kind::Box,
             .name = Names(scene).claim(name),
             .parent = solid.key,
             .order = orderAtEnd(scene, solid.key),
             .transform = transformUnder(worldMatrix(scene, solid.key), plane.uprightAxes(),
                                         plane.pointAt(footprint.middle(), bounds.center().y))};
    cut.set(Field::Size,
            tidied(plane.isWall() ? glm::dvec3(size, depth) : glm::dvec3(size.x, depth, size.y)));
    cut.set(Field::Cut, true);
    return {{share(std::move(cut))}};
}

QList<NodeRef> withCutsInShapes(const Scene& scene, QList<NodeRef> nodes) {
    const auto isLooseCut = [](const NodeRef& node) { return node->parent == noKey && isCut(*node); };
    std::vector<std::pair<const Node*, glm::dmat4>> solids;
    if (std::ranges::any_of(nodes, isLooseCut)) {
        walk(scene, noKey, [&](const Node& node, const glm::dmat4& world) {
            const bool isThere = node.get<bool>(Field::Visible) && !isGenerated(node.key);
            if (isThere && isSolid(node.kind) && !isCut(node)) {
                solids.emplace_back(&node, glm::inverse(world));
            }
            return isThere;
        });
    }
    for (NodeRef& node : nodes) {
        const Node loose = isLooseCut(node) ? *node : Node();
        double least = std::numeric_limits<double>::infinity();
        for (size_t index = 0; isCut(loose) && index < solids.size(); ++index) {
            const auto& [solid, intoSolid] = solids[index];
            const Bounds box = sizeBoxOf(*solid);
            const glm::dmat4 within = intoSolid * loose.transform.matrix();
            const glm::dvec3 middle = middleOf(loose, within);
            if (glm::clamp(middle, box.min, box.max) == middle && glm::length(box.size()) < least) {
                least = glm::length(box.size());
                Node cut =
                    loose.with(Field::Parent, solid->key).with(Field::Order, orderAtEnd(scene, solid->key));
                cut.transform = decompose(within, loose.transform).transform;
                node = share(std::move(cut));
            }
        }
    }
    return nodes;
}

std::optional<glm::dvec3> directionThrough(const Scene& scene, const Node& cut) {
    const Node* shape = isCut(cut) ? shapeAbove(scene, cut) : nullptr;
    const glm::dmat4 world = shape ? worldMatrix(scene, shape->key) : glm::dmat4(0);
    const auto spanAlong = [&](int axis) {
        return sizeBoxOf(*shape).size()[axis % 3] * glm::length(world[axis % 3]);
    };
    for (int axis = 0; shape && axis < 3; ++axis) {
        if (spanAlong(axis) > 0 && 2 * spanAlong(axis) < std::min(spanAlong(axis + 1), spanAlong(axis + 2))) {
            return glm::normalize(glm::dvec3(world[axis]));
        }
    }
    return std::nullopt;
}

Bounds openingOfPrefab(const Scene& stored, Key prefab) {
    Bounds opening;
    walk(specimenOf(stored, prefab), noKey, [&](const Node& node, const glm::dmat4& matrix) {
        const bool isVisible = node.get<bool>(Field::Visible);
        if (isVisible && isCut(node)) {
            opening.include(sizeBoxOf(node).transformed(matrix));
        }
        return isVisible && !isShape(node.kind);
    });
    return opening;
}

Transform fittedInto(const Scene& scene, const Node& wall, const OpeningFit& fit) {
    const DrawingPlane plane = planeForOpenings(scene, wall, fit.point, fit.normal);
    const Bounds bounds = boundsOn(plane, scene, wall);
    const glm::dvec3 size = fit.opening.size();
    const glm::dvec2 toMiddle(size.x / 2, -size.y / 2);
    glm::dvec2 corner = plane.spotOf(fit.point) - toMiddle;
    if (fit.step) {
        corner = glm::round(corner / *fit.step) * *fit.step;
    }
    // A door that is held too low stands on the floor.
    corner.y = std::min(corner.y, bounds.max.z);
    const glm::dvec3 middle = plane.pointAt(corner + toMiddle, std::max(bounds.center().y, -size.z / 2));
    glm::dmat3 axes = plane.uprightAxes();
    if (fit.isReversed) {
        axes = {-axes[0], axes[1], -axes[2]};
    }
    return transformUnder(worldMatrix(scene, wall.key), axes, middle - axes * fit.opening.center());
}

} // namespace diorama
