// One terrain as the GPU holds it: its heights, the errors of its levels, and its normals and layers.
#pragma once

#include "core/evaluate/NodeMaterial.h"
#include "ui/viewport/batching/Instances.h"
#include "ui/viewport/batching/TerrainLevels.h"
#include "ui/viewport/gpu/Engine.h"
#include "ui/viewport/gpu/Textures.h"

namespace diorama::drawing {

class GpuTerrain {
public:
    explicit GpuTerrain(Engine& engine) : m_engine(engine) {}

    /// Sends up what has changed, and returns whether its shadow may have.
    bool follow(const PlacedTerrain& placed, const Scene& scene, quint64 materialRevision);
    /// Call between frames. Otherwise its textures last as long as the engine.
    void freeTextures();

    const PlacedTerrain& placed() const { return m_placed; }
    const TerrainLevels& levels() const { return m_levels; }
    /// Of the layers that are in use, its own first.
    const std::vector<ResolvedMaterial>& looks() const { return m_looks; }
    /// Sets what resources/shaders/terrain.vert reads.
    void addShapeTo(Uniforms& uniforms, glm::dvec3 origin) const;
    /// Four bytes a page for each sample: its normal's X and Z, then the weights of `looks` but the first.
    GpuTexture* surface() const { return m_surface; }

private:
    void makeTextures(const Ground& ground, int pages);
    bool writeHeights(const Ground& ground);
    void writeSurface(const Ground& ground, const std::vector<size_t>& layers);
    void writeSurfaceWithin(const GridRect& samples, const Ground& ground, const std::vector<size_t>& layers);

    Engine& m_engine;
    PlacedTerrain m_placed;
    TerrainLevels m_levels;
    std::vector<ResolvedMaterial> m_looks;
    quint64 m_materialRevision = 0;
    /// What the surface was written from.
    std::optional<Ground> m_written;
    int m_pages = 0;
    GpuTexture* m_heights = nullptr;
    GpuTexture* m_errors = nullptr;
    GpuTexture* m_surface = nullptr;
};

} // namespace diorama::drawing
