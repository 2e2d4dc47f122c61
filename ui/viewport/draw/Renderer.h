// Draws a scene into a picture that gets smoother with each sample.
#pragma once

#include "ui/viewport/draw/Darkroom.h"
#include "ui/viewport/draw/Shadows.h"

namespace diorama::drawing {

class Renderer {
public:
    Renderer(Engine& engine, Stock& stock);

    /// Adds a slice of about that many triangles to the engine's next frame, and returns whether it was the
    /// sample's last. Samples and slices count from 0, and all have the same shot and scene.
    bool addSlice(const Shot& shot, int sample, int slice, qsizetype triangles);
    void addSample(const Shot& shot, int sample) {
        addSlice(shot, sample, 0, std::numeric_limits<int>::max());
    }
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
