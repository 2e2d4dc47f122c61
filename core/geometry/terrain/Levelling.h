// Brings the ground to the height of a line, for a road to lie on.
#pragma once

#include "core/geometry/terrain/TileReplay.h"

#include <glm/mat4x4.hpp>

namespace diorama {

/// In the world, so that it serves every terrain that it crosses.
struct RoadBed {
    std::vector<glm::dvec3> line;
    double halfWidth = 0;
    /// How far beyond its edge the ground takes to return to what it was.
    double shoulder = 0;

    bool operator==(const RoadBed&) const = default;
};

/// The terrain must be upright.
void addRoadBed(TileReplay<HeightTile>& replay, const RoadBed& bed, const TerrainGrid& grid,
                const glm::dmat4& terrainToWorld);

} // namespace diorama
