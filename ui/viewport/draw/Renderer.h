// Draws a scene into a picture that gets smoother with each sample.
#pragma once

#include "ui/viewport/draw/PostProcess.h"
#include "ui/viewport/draw/Shadows.h"

namespace diorama::drawing {

class Renderer {
public:
    Renderer(Engine& engine, GpuScene& gpuScene);

    /// Adds a slice of about that many triangles to the engine's next frame, and returns whether it was the
    /// sample's last. Samples and slices count from 0, and all have the same parameters and scene.
    bool addSlice(const RenderParams& params, int sample, int slice, qsizetype triangles);
    void addSample(const RenderParams& params, int sample) {
        addSlice(params, sample, 0, std::numeric_limits<int>::max());
    }
    Pass& picture() { return m_postProcess.picture(); }

private:
    /// Returns the defines that go with it.
    std::string setLighting(const RenderParams& params, int shadowMaps);

    GpuScene& m_gpuScene;
    Shadows m_shadows;
    ShapePass m_scene;
    PostProcess m_postProcess;
};

} // namespace diorama::drawing
