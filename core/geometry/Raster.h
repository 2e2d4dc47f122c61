// Draws triangles into a small picture on the processor, so it needs no display.
#pragma once

#include "core/geometry/Bounds.h"

#include <QtGlobal>
#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

namespace diorama {

class Raster {
public:
    explicit Raster(int side);

    /// From the front, the right and above.
    static glm::dmat4 view();
    /// From the world to pixels, so that what has these bounds in `view` fills the picture. Nothing if they
    /// have no size.
    std::optional<glm::dmat4> framing(const Bounds& seen) const;
    /// On whichever side is seen. `normal` is in the picture's space, and of any length.
    static float lightOn(glm::vec3 normal);

    /// Corners are in pixels, with y down and z towards the viewer. `shade` is given the weights of the
    /// corners, and returns a linear colour, or nothing for a hole.
    template <typename Shade>
    void draw(const std::array<glm::vec3, 3>& corners, Shade shade) {
        const auto& [a, b, c] = corners;
        const auto twiceArea = [](glm::vec2 from, glm::vec2 to, glm::vec2 point) {
            return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
        };
        const float whole = twiceArea(a, b, c);
        if (!std::isnormal(whole)) {
            return;
        }
        const auto within = [this](float at) { return int(std::clamp(at + 0.5F, 0.0F, float(m_side))); };
        const int left = within(std::min({a.x, b.x, c.x}));
        const int right = within(std::max({a.x, b.x, c.x}));
        const int bottom = within(std::max({a.y, b.y, c.y}));
        for (int y = within(std::min({a.y, b.y, c.y})); y < bottom; ++y) {
            for (int x = left; x < right; ++x) {
                const glm::vec2 point(float(x) + 0.5F, float(y) + 0.5F);
                const glm::vec3 weights(twiceArea(b, c, point) / whole, twiceArea(c, a, point) / whole,
                                        twiceArea(a, b, point) / whole);
                const float nearness = weights.x * a.z + weights.y * b.z + weights.z * c.z;
                Pixel& pixel = m_pixels[size_t(y) * size_t(m_side) + size_t(x)];
                if (weights.x < 0 || weights.y < 0 || weights.z < 0 || !(nearness > pixel.nearness)) {
                    continue;
                }
                if (const std::optional<glm::vec3> color = shade(weights)) {
                    pixel = {*color, nearness};
                }
            }
        }
    }

    /// RGBA, at half the size, which smooths the edges. What was not drawn on is transparent.
    std::vector<std::array<quint8, 4>> halved() const;

private:
    struct Pixel {
        glm::vec3 color{0};
        float nearness = -INFINITY;
    };

    int m_side;
    std::vector<Pixel> m_pixels;
};

} // namespace diorama
