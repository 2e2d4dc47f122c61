// What a window shows: the picture, with outlines and a OverlayGeometry over it. Neither costs a new picture.
#pragma once

#include "ui/viewport/draw/RenderParams.h"
#include "ui/viewport/draw/ShapePass.h"
#include "ui/viewport/overlay/OverlayGeometry.h"

namespace diorama::drawing {

class Screen {
public:
    /// Make it after all other passes.
    Screen(Engine& engine, GpuScene& gpuScene, GpuTexture* picture);

    /// Call when the marks, the parameters or the scene have changed.
    void findOutlines(const RenderParams& params);
    /// The geometry must be made with this screen's atlas.
    void show(const RenderParams& params, const OverlayGeometry& overlayGeometry);

    Atlas& atlas() { return m_atlas; }
    Pass& surface() { return m_surface; }

private:
    GpuScene& m_gpuScene;
    GpuTexture* m_picture;
    ShapePass m_mask;
    Pass m_surface;
    std::optional<glm::vec4> m_outlinedArea;
    Atlas m_atlas;
    GpuTexture* m_atlasTexture;
    Qt3DCore::QBuffer* m_corners;
    Qt3DCore::QGeometry* m_overlayGeometry;
};

} // namespace diorama::drawing
