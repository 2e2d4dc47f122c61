// What a window shows: the picture, with outlines and a Sketch over it. Neither costs a new picture.
#pragma once

#include "ui/viewport/draw/ShapePass.h"
#include "ui/viewport/draw/Shot.h"
#include "ui/viewport/flat/Sketch.h"

namespace diorama::drawing {

class Screen {
public:
    /// Make it after all other passes.
    Screen(Engine& engine, Stock& stock, GpuTexture* picture);

    /// Call when the marks, the shot or the scene have changed.
    void findOutlines(const Shot& shot);
    /// The sketch must be of this screen's atlas.
    void show(const Shot& shot, const Sketch& sketch);

    Atlas& atlas() { return m_atlas; }
    Pass& surface() { return m_surface; }

private:
    Stock& m_stock;
    GpuTexture* m_picture;
    ShapePass m_mask;
    Pass m_surface;
    std::optional<glm::vec4> m_outlinedArea;
    Atlas m_atlas;
    GpuTexture* m_atlasTexture;
    Qt3DCore::QBuffer* m_corners;
    Qt3DCore::QGeometry* m_sketch;
};

} // namespace diorama::drawing
