// Doors and windows: cuts that are drawn on a shape, and prefabs that bring their own.
#pragma once

#include "core/authoring/Authored.h"
#include "core/authoring/blockout/DrawingPlane.h"

namespace diorama {

/// The plane of a solid's face at that point. On a wall the grid starts at the wall's foot, so that a door
/// reaches the floor and has its height from there.
DrawingPlane planeForOpenings(const Scene& scene, const Node& solid, glm::dvec3 point, glm::dvec3 normal);

/// The nearest spot of the plane that does not lie beyond the solid's edges.
glm::dvec2 spotWithin(const Scene& scene, const Node& solid, const DrawingPlane& plane, glm::dvec2 spot);

/// A cut under the solid, that goes right through it behind the footprint.
Add drawingOpening(const Scene& scene, const Node& solid, const DrawnRectangle& footprint,
                   KeySource& freshKeys);

/// Of new nodes, puts each cut that is at the top under the smallest solid that holds its middle, if one
/// does.
QList<NodeRef> withCutsInShapes(const Scene& scene, QList<NodeRef> nodes);

/// The way through the shape that a cut is taken out of, if that is a slab such as a wall or a floor.
std::optional<glm::dvec3> directionThrough(const Scene& scene, const Node& cut);

/// Around those of a prefab's cuts that have no shape above them in it, and so open what its instance is put
/// under. Empty if it has none.
Bounds openingOfPrefab(const Scene& stored, Key prefab);

struct OpeningFit {
    /// As `openingOfPrefab` gives it.
    Bounds opening;
    /// On the wall's face, where the middle of the opening should be.
    glm::dvec3 point{0};
    glm::dvec3 normal{0, 0, 1};
    /// Of the grid that the opening's lower left corner goes on.
    std::optional<double> step;
    bool isReversed = false;
};

/// An instance's transform as the wall's child. It faces out of the wall, and its opening is in the middle of
/// the wall's thickness, or flush with the face if it is too shallow to go through.
Transform fittedInto(const Scene& scene, const Node& wall, const OpeningFit& fit);

} // namespace diorama
