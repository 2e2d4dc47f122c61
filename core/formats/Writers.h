// The formats that we export. Each leaves out what is hidden, and replaces a file only once it is whole.
#pragma once

#include "core/formats/ExportFiles.h"
#include "core/formats/Package.h"

namespace diorama {

struct GltfOutline;

Result<> writeGlb(ExportFiles& files, Package& package);
/// The same bytes, for a format that holds a GLB or names one. The path is for messages.
Result<QByteArray> glbBytes(const QString& path, Package& package);
/// The package's terrains must be meshes already.
Result<QByteArray> outlinedGlbBytes(const QString& path, Package& package, const GltfOutline& outline);
/// With its meshes and pictures in `NAME.bin`.
Result<> writeGltf(ExportFiles& files, Package& package);
/// With `NAME.glb`, for the version of the Godot project that it is written into.
Result<> writeGodot(ExportFiles& files, Package& package);
/// With `NAME.mtl` and its pictures. Like STL, it has each copy's triangles, in world space.
Result<> writeObj(ExportFiles& files, Package& package);
/// An STL has no room for credits, so they go into `NAME-credits.txt`.
Result<> writeStl(ExportFiles& files, Package& package);

/// An OBJ or an STL repeats a mesh for each copy, and is made in memory.
inline constexpr qint64 maxFlattenedTriangles = 20'000'000;

/// The number of triangles, unless there are none, too many, or some that no float can place.
Result<qint64> countFlattened(const QString& path, Package& package);

/// A triangle's corners, in the order that keeps it facing outwards under the matrix.
inline std::array<size_t, 3> cornerOrder(const glm::dmat4& world) {
    return glm::determinant(world) < 0 ? std::array<size_t, 3>{0, 2, 1} : std::array<size_t, 3>{0, 1, 2};
}

} // namespace diorama
