// Draws the outlines of cuts into the picture, where what stands in front hides them.
#pragma once

#include "ui/viewport/draw/GpuScene.h"
#include "ui/viewport/draw/RenderParams.h"
#include "ui/viewport/gpu/Engine.h"
#include "ui/viewport/gpu/Pass.h"

namespace diorama::drawing {

class CutOutlines {
public:
    explicit CutOutlines(Engine& engine);

    /// `gain` is what the exposure will multiply them by.
    void draw(Pass& pass, const GpuScene& scene, const RenderParams& params, const Frustum& frustum,
              float gain);

private:
    Qt3DCore::QBuffer* m_ends;
    Qt3DCore::QGeometry* m_geometry;
};

} // namespace diorama::drawing
