#include "ui/viewport/draw/Renderer.h"

#include "ui/viewport/batching/CutsInView.h"
#include "ui/viewport/batching/Sun.h"
#include "ui/viewport/draw/Backdrop.h"
#include "ui/viewport/draw/Lighting.h"

namespace diorama::drawing {
namespace {

constexpr glm::vec3 wireframeBackdrop(0.022, 0.024, 0.03);
/// In pixels' worth, towards the eye.
constexpr double edgeLift = 1.5;

Frustum frustumOf(const RenderParams& params, const Bounds& content) {
    Frustum frustum = Frustum::of(params.viewpoint, params.size, params.tile, content);
    frustum.size = glm::ceil(frustum.size * params.quality.scale);
    return frustum;
}

} // namespace

Renderer::Renderer(Engine& engine, GpuScene& gpuScene)
    : m_gpuScene(gpuScene), m_shadows(engine, gpuScene), m_lampShadows(engine, gpuScene),
      m_scene(engine, gpuScene, makeTexture(engine.owner(), Texels::Light),
              makeTexture(engine.owner(), Texels::Depths)),
      m_postProcess(engine, m_scene), m_caps(engine), m_colliders(engine), m_cutOutlines(engine),
      m_volumes(engine) {}

bool Renderer::addSlice(const RenderParams& params, int sample, int slice, qsizetype triangles) {
    const Node& environment = m_gpuScene.instances().scene().environment();
    const Bounds& content = m_gpuScene.instances().bounds();
    Bounds drawn = params.showsCuts ? boundsOfCuts(m_gpuScene.instances()) : Bounds();
    drawn.include(params.showsCuts ? boundsOfVolumes(m_gpuScene.instances()) : Bounds());
    drawn.include(content);
    const Frustum steady = frustumOf(params, drawn);
    const Frustum frustum = steady.jittered(sample);
    const bool isLit = params.shading == Shading::Lit;
    const bool isWireframe = params.shading == Shading::Wireframe;
    const float gain = isLit ? std::exp2(environment.get<float>(Field::Exposure)) : 1;
    const int shadowMaps = isLit ? m_shadows.prepare(params, sample, m_scene.uniforms()) : 0;
    const std::string lighting = isLit ? setLighting(params, shadowMaps) : "";

    const ChunkBatches chunks = m_gpuScene.chunksInView(
        steady, params.quality,
        [&](Marks marks) { return m_gpuScene.instances().isDimmed(marks) ? 0xff : 0; },
        isWireframe ? TerrainDetail::Wireframe : TerrainDetail::Surface);
    Quality ofShapes = params.quality;
    ofShapes.triangles -= std::min(trianglesIn(chunks), ofShapes.triangles / 2);
    const Visible visible = m_gpuScene.culling(steady, ofShapes).visible();
    const int slices = int((visible.triangles + trianglesIn(chunks)) / triangles) + 1;
    const Batches solid = sliceOf(visible.solid, slice, slices);

    m_scene.begin(frustum, params.origin(), slice == 0);
    if (isWireframe) {
        setPlainSky(m_scene.uniforms(), wireframeBackdrop);
        m_scene.drawEdges(sliceOf(chunks, slice, slices));
        m_scene.drawEdges(solid);
        m_scene.drawEdges(sliceOf(visible.glass, slice, slices));
    } else {
        setSky(m_scene.uniforms(), environment);
        if (const auto fog = float(fogDistanceFrom(params.viewpoint, environment)); fog > 0) {
            m_scene.setFog(params.viewpoint.eye(), fog);
        }
        m_scene.drawSolids(sliceOf(chunks, slice, slices), lighting);
        m_scene.drawSolids(solid, lighting);
    }
    if (slice + 1 < slices) {
        m_scene.finish();
        return false;
    }
    if (!isWireframe) {
        m_caps.draw(m_scene);
    }
    drawBackdrop(m_scene, params, frustum, shadowMaps,
                 params.showsGrid ? std::min(content.min.y, 0.0) : content.min.y);
    if (params.showsGrid) {
        drawGrid(m_scene, params, m_gpuScene.instances(),
                 isWireframe ? wireframeBackdrop : skyLightOf(environment, Field::GroundColor), gain);
    }
    if (params.isPlan() && !isWireframe) {
        const glm::vec3 lift = params.viewpoint.forward() * -edgeLift / frustum.pixelsPerMetre();
        for (const Batches* batches : {&visible.solid, &visible.glass}) {
            m_scene.drawOutlines(*batches, lift, glm::vec3(inkOverShapes / gain));
        }
    }
    if (params.showsColliders) {
        m_colliders.draw(m_scene, params, steady, m_gpuScene.cutAway(), gain);
    }
    if (params.showsCuts) {
        m_cutOutlines.draw(m_scene, m_gpuScene, params, steady, gain);
        m_volumes.draw(m_scene, m_gpuScene, params, steady, gain);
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
    std::vector<Lamp> ranked = rankLamps(m_gpuScene.instances(), whole, m_gpuScene.cutAway());
    m_lampRows.assign(ranked);
    const std::vector<Lamp> lamps = chooseLamps(std::move(ranked), params.quality.lamps);
    const bool hasLampShadows = std::ranges::any_of(lamps, &Lamp::hasShadows);
    if (hasLampShadows) {
        m_lampShadows.prepare(lamps, params.origin(), m_scene.uniforms());
    }
    setLamps(m_scene.uniforms(), lamps, params.origin());
    m_scene.uniforms().set("eye", viewpoint.isOrthographic ? glm::vec4(-viewpoint.forward(), 0)
                                                           : glm::vec4(viewpoint.eye() - params.origin(), 1));
    return Style()
        .define("SHADOW_MAPS " + std::to_string(shadowMaps))
        .define("LAMPS", !lamps.empty())
        .define("LAMP_SHADOWS", hasLampShadows)
        .defines;
}

} // namespace diorama::drawing
