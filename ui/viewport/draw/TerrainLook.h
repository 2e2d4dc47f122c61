// Tells resources/shaders/ground.glsl about the layers of a terrain.
#pragma once

#include "ui/viewport/draw/GpuScene.h"
#include "ui/viewport/gpu/Style.h"

namespace diorama::drawing {

class TerrainLook {
public:
    /// Pictures that have not come yet are left out.
    TerrainLook(GpuScene& gpuScene, const GpuTerrain& terrain);

    void addTo(Style& style) const;
    void addTo(Uniforms& uniforms) const;

private:
    const GpuTerrain& m_terrain;
    /// For each layer in use, or null.
    std::vector<GpuTexture*> m_pictures;
};

} // namespace diorama::drawing
