// Reads a glTF file's lights and cameras.
#pragma once

#include "core/formats/gltf/GltfFile.h"

namespace diorama {

/// Our unit of intensity is a watt per steradian, or for a directional light per square metre, as Blender has
/// them. glTF's are the candela and the lux, of which Blender counts so many to one of ours.
inline constexpr double lumensPerWatt = 683;

/// What the intensities in a file are in. The specification says `Photometric`, but many programs write
/// numbers that suit a viewer such as ours as they are, and no file says which it holds.
enum class LightUnit {
    Ours,
    Photometric,
    /// Before version 3.4, Blender wrote a lamp's whole power.
    Watts,
};

/// Judged by the program that wrote the file and by its brightest light, so that its lights stay in
/// proportion.
LightUnit lightUnitOf(const GltfFile& file);

Node lightNode(GltfFile& file, int index, LightUnit unit);
Node cameraNode(GltfFile& file, int index);

} // namespace diorama
