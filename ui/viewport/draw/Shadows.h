// The sun's shadow maps, drawn again only when what they show has changed.
#pragma once

#include "ui/viewport/draw/ShapePass.h"
#include "ui/viewport/draw/Shot.h"

namespace diorama::drawing {

class Shadows {
public:
    Shadows(Engine& engine, Stock& stock);

    /// Sets what resources/shaders/shadow.glsl reads, and returns the number of maps.
    int prepare(const Shot& shot, int sample, Uniforms& uniforms);

private:
    struct Map {
        ShapePass pass;
        /// Without its size.
        Sight sight;
        quint64 revision = 0;
    };

    void redraw(Map& map, const Shot& shot, int side);

    Stock& m_stock;
    std::array<Map, 2> m_maps;
};

} // namespace diorama::drawing
