// Turns a sample of linear light into the picture: darkened corners, halos, tone mapping, and the mean of the
// samples so far.
#pragma once

#include "ui/viewport/draw/RenderParams.h"
#include "ui/viewport/gpu/Pass.h"

namespace diorama::drawing {

class PostProcess {
public:
    /// Make it after `scene`, whose targets it reads.
    PostProcess(Engine& engine, const Pass& scene);

    /// `gain` multiplies the light. Sample 0 replaces the picture.
    void apply(const RenderParams& params, const Frustum& frustum, int sample, float gain, bool glows);
    Pass& picture() { return m_picture; }

private:
    void findOcclusion(const RenderParams& params, const Frustum& frustum, int sample);
    void spreadHalos(const RenderParams& params, float gain);

    const Pass& m_scene;
    Pass m_occlusion;
    Pass m_bright;
    Pass m_blurAcross;
    Pass m_blurUp;
    Pass m_picture;
};

} // namespace diorama::drawing
