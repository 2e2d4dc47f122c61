#include "ui/viewport/draw/Renderer.h"

#include "ui/viewport/draw/Backdrop.h"
#include "ui/viewport/draw/Lighting.h"

namespace diorama::drawing {
namespace {

constexpr glm::vec3 wireframeBackdrop(0.022, 0.024, 0.03);

Sight sightOf(const Shot& shot, const Bounds& content) {
    Sight sight = Sight::of(shot.viewpoint, shot.size, shot.tile, content);
    sight.size = glm::ceil(sight.size * shot.quality.scale);
    return sight;
}

} // namespace

Renderer::Renderer(Engine& engine, Stock& stock)
    : m_stock(stock), m_shadows(engine, stock),
      m_scene(engine, stock, makeTexture(engine.owner(), Texels::Light),
              makeTexture(engine.owner(), Texels::Depths)),
      m_darkroom(engine, m_scene) {}

bool Renderer::addSlice(const Shot& shot, int sample, int slice, qsizetype triangles) {
    const Node& environment = m_stock.instances().scene().environment();
    const Bounds& content = m_stock.instances().bounds();
    const Sight steady = sightOf(shot, content);
    const Sight sight = steady.jittered(sample);
    const Visible visible = m_stock.culling(steady, shot.quality).visible();
    const bool isLit = shot.shading == Shading::Lit;
    const bool isWireframe = shot.shading == Shading::Wireframe;
    const float gain = isLit ? std::exp2(environment.get<float>(Field::Exposure)) : 1;
    const int shadowMaps = isLit ? m_shadows.prepare(shot, sample, m_scene.uniforms()) : 0;
    const std::string lighting = isLit ? setLighting(shot, shadowMaps) : "";

    const int slices = int(visible.triangles / triangles) + 1;
    const Batches solid = sliceOf(visible.solid, slice, slices);

    m_scene.begin(sight, shot.origin(), slice == 0);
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
    drawBackdrop(m_scene, shot, sight, shadowMaps,
                 shot.showsGrid ? std::min(content.min.y, 0.0) : content.min.y);
    if (shot.showsGrid) {
        drawGrid(m_scene, shot, isWireframe ? wireframeBackdrop : skyLightOf(environment, Field::GroundColor),
                 gain);
    }
    if (!isWireframe) {
        m_scene.drawGlass(visible.glass, lighting);
    }
    m_scene.finish();
    m_darkroom.develop(shot, sight, sample, gain, visible.glows);
    return true;
}

std::string Renderer::setLighting(const Shot& shot, int shadowMaps) {
    const Viewpoint& viewpoint = shot.viewpoint;
    // The whole picture chooses, so that its tiles agree.
    const Sight whole = Sight::of(viewpoint, shot.size, {{0, 0}, shot.size}, m_stock.instances().bounds());
    const std::vector<Lamp> lamps = chooseLamps(m_stock.instances(), whole, shot.quality.lamps);
    setLamps(m_scene.uniforms(), lamps, shot.origin());
    m_scene.uniforms().set("eye", viewpoint.isOrthographic ? glm::vec4(-viewpoint.forward(), 0)
                                                           : glm::vec4(viewpoint.eye() - shot.origin(), 1));
    return Style()
        .define("SHADOW_MAPS " + std::to_string(shadowMaps))
        .define("LAMPS", !lamps.empty())
        .defines;
}

} // namespace diorama::drawing
