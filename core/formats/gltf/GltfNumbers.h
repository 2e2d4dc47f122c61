// The numbers that glTF takes from OpenGL.
#pragma once

#include <array>

namespace diorama::gl {

inline constexpr int signedByte = 5120;
inline constexpr int unsignedByte = 5121;
inline constexpr int signedShort = 5122;
inline constexpr int unsignedShort = 5123;
inline constexpr int unsignedInt = 5125;
inline constexpr int singleFloat = 5126;

inline constexpr int triangles = 4;
inline constexpr int triangleStrip = 5;
inline constexpr int triangleFan = 6;

inline constexpr int arrayBuffer = 34962;
inline constexpr int elementArrayBuffer = 34963;

inline constexpr int nearest = 9728;
inline constexpr int linear = 9729;
/// In the order of `MinFilter`.
inline constexpr std::array minFilters{nearest, linear, 9984, 9985, 9986, 9987};
/// In the order of `Wrap`.
inline constexpr std::array wraps{10497, 33071, 33648};

} // namespace diorama::gl
