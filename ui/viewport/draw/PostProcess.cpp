#include "ui/viewport/draw/PostProcess.h"

#include "ui/viewport/gpu/Engine.h"
#include "ui/viewport/gpu/Textures.h"

#include <glm/matrix.hpp>

namespace diorama::drawing {
namespace {

/// As in resources/shaders/blur.frag.
constexpr int blurTaps = 7;

/// That share of the whole picture's height, across the tile.
glm::vec2 reachAcross(const RenderParams& params, double share) {
    const double pixels = std::min<double>(share * params.size.height(), maxEffectReach - 16);
    return pixels / glm::dvec2(params.tile.width(), params.tile.height());
}

} // namespace

PostProcess::PostProcess(Engine& engine, const Pass& scene)
    : m_scene(scene), m_occlusion(engine, makeTexture(engine.owner(), Texels::Bytes)),
      m_bright(engine, makeTexture(engine.owner(), Texels::Light)),
      m_blurAcross(engine, makeTexture(engine.owner(), Texels::Light)),
      m_blurUp(engine, makeTexture(engine.owner(), Texels::Light)),
      m_picture(engine, makeTexture(engine.owner(), Texels::Means)) {}

void PostProcess::apply(const RenderParams& params, const Frustum& frustum, int sample, float gain,
                        bool glows) {
    const bool isLit = params.shading == Shading::Lit;
    const bool hasOcclusion = isLit && params.quality.occlusionTaps > 0;
    const bool hasHalos = isLit && glows;
    if (hasOcclusion) {
        findOcclusion(params, frustum, sample);
    }
    if (hasHalos && sample == 0) {
        spreadHalos(params, gain);
    }
    m_picture.begin(m_scene.size().boundedTo(params.tile.size()), false);
    m_picture
        .fill(Style{.fragment = "develop.frag", .blend = sample == 0 ? Blend::None : Blend::Over}
                  .define("OCCLUSION", hasOcclusion)
                  .define("HALO", hasHalos)
                  .define("TONE_MAPPED", isLit))
        .set("source", m_scene.color())
        .set("openness", m_occlusion.color())
        .set("halo", m_blurUp.color())
        .set("gain", gain)
        .set("sampleShare", 1.0 / (sample + 1));
}

void PostProcess::findOcclusion(const RenderParams& params, const Frustum& frustum, int sample) {
    m_occlusion.begin(m_scene.size() / 2, false);
    m_occlusion.fill({.fragment = "occlusion.frag"})
        .set("depths", m_scene.depth())
        .set("clipToView", glm::inverse(frustum.projection))
        .set("reach", reachAcross(params, 0.04))
        .set("taps", params.quality.occlusionTaps)
        .set("turn", glm::fract(sample * 0.61803399) / 4);
}

void PostProcess::spreadHalos(const RenderParams& params, float gain) {
    const glm::vec2 stride = reachAcross(params, 0.045) / float(blurTaps);
    const QSize size(int(std::min(1 / stride.x, 4096.0F)), int(std::min(1 / stride.y, 4096.0F)));
    m_bright.begin(size, false);
    m_bright.fill({.fragment = "bright.frag"})
        .set("source", m_scene.color())
        .set("stride", stride / 4.0F)
        .set("gain", gain);
    m_blurAcross.begin(size, false);
    m_blurAcross.fill({.fragment = "blur.frag"})
        .set("source", m_bright.color())
        .set("stride", glm::vec2(stride.x, 0));
    m_blurUp.begin(size, false);
    m_blurUp.fill({.fragment = "blur.frag"})
        .set("source", m_blurAcross.color())
        .set("stride", glm::vec2(0, stride.y));
}

} // namespace diorama::drawing
