#include "ui/viewport/draw/Renderer.h"

#include "ui/viewport/draw/Backdrop.h"
#include "ui/viewport/draw/Lighting.h"

namespace diorama::drawing {
namespace {

constexpr glm::vec3 wireframeBackdrop(0.022, 0.024, 0.03);

Frustum frustumOf(const RenderParams& params, const Bounds& content) {
    Frustum frustum = Frustum::of(params.viewpoint, params.size, params.tile, content);
    frustum.size = glm::ceil(frustum.size * params.quality.scale);
    return frustum;
}

} // namespace

Renderer::Renderer(Engine& engine, GpuScene& gpuScene)
    : m_gpuScene(gpuScene), m_shadows(engine, gpuScene),
      m_scene(engine, gpuScene, makeTexture(engine.owner(), Texels::Light),
              makeTexture(engine.owner(), Texels::Depths)),
      m_postProcess(engine, m_scene) {}

bool Renderer::addSlice(const RenderParams& params, int sample, int slice, qsizetype triangles) {
    const Node& environment = m_gpuScene.instances().scene().environment();
    const Bounds& content = m_gpuScene.instances().bounds();
    const Frustum steady = frustumOf(params, content);
    const Frustum frustum = steady.jittered(sample);
    const Visible visible = m_gpuScene.culling(steady, params.quality).visible();
    const bool isLit = params.shading == Shading::Lit;
    const bool isWireframe = params.shading == Shading::Wireframe;
    const float gain = isLit ? std::exp2(environment.get<float>(Field::Exposure)) : 1;
    const int shadowMaps = isLit ? m_shadows.prepare(params, sample, m_scene.uniforms()) : 0;
    const std::string lighting = isLit ? setLighting(params, shadowMaps) : "";

    const int slices = int(visible.triangles / triangles) + 1;
    const Batches solid = sliceOf(visible.solid, slice, slices);

    m_scene.begin(frustum, params.origin(), slice == 0);
    if (isWireframe) {
        setPlainSky(m_scene.uniforms(), wireframeBackdrop);
        m_scene.drawEdges(solid);
        m_scene.drawEdges(sliceOf(visible.glass, slice, slices));
    } else {
        setSky(m_scene.uniforms(), environment);
        m_scene.drawSolids(solid, lighting);
    }
    if (slice + 1 < slices) {
        m_scene.finish();
        return false;
    }
    drawBackdrop(m_scene, params, frustum, shadowMaps,
                 params.showsGrid ? std::min(content.min.y, 0.0) : content.min.y);
    if (params.showsGrid) {
        drawGrid(m_scene, params,
                 isWireframe ? wireframeBackdrop : skyLightOf(environment, Field::GroundColor), gain);
    }
    if (!isWireframe) {
        m_scene.drawGlass(visible.glass, lighting);
    }
    m_scene.finish();
    m_postProcess.apply(params, frustum, sample, gain, visible.glows);
    return true;
}

std::string Renderer::setLighting(const RenderParams& params, int shadowMaps) {
    const Viewpoint& viewpoint = params.viewpoint;
    // The whole picture chooses, so that its tiles agree.
    const Frustum whole =
        Frustum::of(viewpoint, params.size, {{0, 0}, params.size}, m_gpuScene.instances().bounds());
    const std::vector<Lamp> lamps = chooseLamps(m_gpuScene.instances(), whole, params.quality.lamps);
    setLamps(m_scene.uniforms(), lamps, params.origin());
    m_scene.uniforms().set("eye", viewpoint.isOrthographic ? glm::vec4(-viewpoint.forward(), 0)
                                                           : glm::vec4(viewpoint.eye() - params.origin(), 1));
    return Style()
        .define("SHADOW_MAPS " + std::to_string(shadowMaps))
        .define("LAMPS", !lamps.empty())
        .defines;
}

} // namespace diorama::drawing
