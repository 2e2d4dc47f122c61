// The sun's shadow maps, drawn again only when what they show has changed.
#pragma once

#include "ui/viewport/batching/Sun.h"
#include "ui/viewport/draw/RenderParams.h"
#include "ui/viewport/draw/ShapePass.h"

namespace diorama::drawing {

class Shadows {
public:
    Shadows(Engine& engine, GpuScene& gpuScene);

    /// Sets what resources/shaders/shadow.glsl reads, and returns the number of maps.
    int prepare(const RenderParams& params, int sample, Uniforms& uniforms);

private:
    struct Map {
        Map(Engine& engine, GpuScene& gpuScene);

        ShapePass pass;
        /// Without its size.
        Frustum frustum;
        quint64 revision = 0;
    };

    void redraw(Map& map, const RenderParams& params, int side);

    GpuScene& m_gpuScene;
    std::array<Map, maxSunMaps> m_maps;
};

} // namespace diorama::drawing
