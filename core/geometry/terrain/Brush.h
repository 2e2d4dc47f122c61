// What a stroke does to a terrain. Strokes are stored and their results are not, so changing any rule here
// would change people's scenes. docs/file-format.md states them.
#pragma once

#include "core/geometry/terrain/TileReplay.h"
#include "core/scene/Value.h"

namespace diorama {

enum class Brush : quint8 { Raise, Lower, Smooth, Flatten, Paint };

/// The most that two dabs lie apart, as a share of the radius.
inline constexpr double dabSpacing = 0.25;
/// How far one dab of full strength raises its middle, as a share of the radius.
inline constexpr double dabRise = 0.05;

struct Stroke {
    Brush brush = Brush::Raise;
    float radius = 1;
    float strength = 1;
    /// The height that Flatten goes towards.
    float level = 0;
    /// The brush dabs at each, and evenly between two that are further apart than the spacing.
    Points points;
};

/// About how many samples it would take a turn of a loop for. It is quick for any stroke.
double workOf(const Stroke& stroke, const TerrainGrid& grid);

/// For any brush but Paint.
void addStroke(TileReplay<HeightTile>& replay, const Stroke& stroke, const TerrainGrid& grid);
/// With no paint, it rubs out all of them.
void addStroke(TileReplay<PaintTile>& replay, const Stroke& stroke, const TerrainGrid& grid,
               std::optional<size_t> paint);

} // namespace diorama
