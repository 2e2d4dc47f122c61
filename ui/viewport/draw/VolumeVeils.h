// Draws volumes into the picture, where what stands in front hides them: see-through faces, and edges.
#pragma once

#include "ui/viewport/draw/GpuScene.h"
#include "ui/viewport/draw/RenderParams.h"
#include "ui/viewport/gpu/Engine.h"
#include "ui/viewport/gpu/Pass.h"

namespace diorama::drawing {

/// Those that are largest on screen are drawn.
inline constexpr size_t maxDrawnVolumes = 250;

Bounds boundsOfVolumes(const Instances& instances);

class VolumeVeils {
public:
    explicit VolumeVeils(Engine& engine);

    /// `gain` is what the exposure will multiply them by.
    void draw(Pass& pass, const GpuScene& scene, const RenderParams& params, const Frustum& frustum,
              float gain);

private:
    struct VeilBuffer {
        explicit VeilBuffer(Engine& engine);

        Qt3DCore::QBuffer* corners;
        Qt3DCore::QGeometry* geometry;
    };

    VeilBuffer m_faces;
    VeilBuffer m_edges;
};

} // namespace diorama::drawing
