// Draws a scene into a picture that gets smoother with each sample.
#pragma once

#include "ui/viewport/draw/Darkroom.h"
#include "ui/viewport/draw/Shadows.h"

namespace diorama::drawing {

class Renderer {
public:
    Renderer(Engine& engine, Stock& stock);

    /// Adds its passes to the engine's next frame. Samples count from 0, and all have the same shot.
    void addSample(const Shot& shot, int sample);
    Pass& picture() { return m_darkroom.picture(); }

private:
    /// Returns the defines that go with it.
    std::string setLighting(const Shot& shot, int shadowMaps);

    Stock& m_stock;
    Shadows m_shadows;
    ShapePass m_scene;
    Darkroom m_darkroom;
};

} // namespace diorama::drawing
