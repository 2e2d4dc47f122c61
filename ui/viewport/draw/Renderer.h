// Draws a scene into a picture that gets smoother with each sample.
#pragma once

#include "ui/viewport/draw/Caps.h"
#include "ui/viewport/draw/ColliderVeils.h"
#include "ui/viewport/draw/CutOutlines.h"
#include "ui/viewport/draw/LampShadows.h"
#include "ui/viewport/draw/PostProcess.h"
#include "ui/viewport/draw/Shadows.h"
#include "ui/viewport/draw/VolumeVeils.h"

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
    Caps& caps() { return m_caps; }
    ColliderVeils& colliders() { return m_colliders; }
    qint64 lampMapsDrawn() const { return m_lampShadows.mapsDrawn(); }
    Pass& picture() { return m_postProcess.picture(); }

private:
    /// Returns the defines that go with it.
    std::string setLighting(const RenderParams& params, int shadowMaps);

    GpuScene& m_gpuScene;
    Shadows m_shadows;
    LampRows m_lampRows;
    LampShadows m_lampShadows;
    ShapePass m_scene;
    PostProcess m_postProcess;
    Caps m_caps;
    ColliderVeils m_colliders;
    CutOutlines m_cutOutlines;
    VolumeVeils m_volumes;
};

} // namespace diorama::drawing
