// Which lamps have a shadow map, and what each map sees. One texture holds them all: a row for each lamp,
// and in it a square for each face of a cube around the lamp. See resources/shaders/cube.glsl.
#pragma once

#include "ui/viewport/batching/Lamps.h"

#include <bitset>

namespace diorama::drawing {

inline constexpr int maxShadowedLamps = 8;
inline constexpr int cubeFaces = 6;
inline constexpr int lampMapSide = 512;

class LampRows {
public:
    /// Gives the weightiest of the ranked lamps their `row`. A lamp keeps its row until another clearly
    /// outweighs it, so that two of about the same weight do not take turns as the camera moves. It also
    /// keeps it while it is out of view, if no other needs it.
    void assign(std::vector<Lamp>& ranked);

private:
    std::array<Key, maxShadowedLamps> m_holders{};
};

/// What is nearer to the lamp than this casts no shadow.
double nearLimitOf(const Lamp& lamp);
/// Those that its cone touches.
std::bitset<cubeFaces> litFacesOf(const Lamp& lamp);
Frustum faceFrustumOf(const Lamp& lamp, int face);

/// Whether the shape is within the lamp's range, and stops light. A slender model around the lamp is taken
/// for its lantern or its post, and does not.
bool shadesLamp(const Instances& instances, const Footprint& shape, const Lamp& lamp);

} // namespace diorama::drawing
