#include "ui/viewport/draw/Shadows.h"

#include <glm/ext/matrix_transform.hpp>

namespace diorama::drawing {
namespace {

/// Of each map's texture and its matrix.
constexpr std::array<std::pair<const char*, const char*>, maxSunMaps> sunMapNames{
    {{"fineShadows", "toFineShadows"}, {"wideShadows", "toWideShadows"}, {"farShadows", "toFarShadows"}}};

/// A spiral that fills a disc evenly at any count, from the middle at first. In texels.
glm::vec2 tapFor(int sample) {
    constexpr double goldenAngle = 2.39996323;
    const double radius = 1.6 * std::sqrt(glm::fract(sample * 0.61803399));
    return radius * glm::dvec2(std::cos(sample * goldenAngle * 0.5), std::sin(sample * goldenAngle * 0.5));
}

} // namespace

Shadows::Map::Map(Engine& engine, GpuScene& gpuScene)
    : pass(engine, gpuScene, nullptr, makeTexture(engine.owner(), Texels::Shadows)) {}

Shadows::Shadows(Engine& engine, GpuScene& gpuScene)
    : m_gpuScene(gpuScene), m_maps{{{engine, gpuScene}, {engine, gpuScene}, {engine, gpuScene}}} {}

int Shadows::prepare(const RenderParams& params, int sample, Uniforms& uniforms) {
    const Instances& instances = m_gpuScene.instances();
    const std::vector<Frustum> frustums =
        shadowFrustums(instances.scene().environment(), params.viewpoint, instances.bounds(),
                       distanceToTerrain(instances, params.viewpoint.eye()));
    const auto isStale = [&](size_t index) {
        return m_maps[index].frustum != frustums[index] || m_maps[index].revision != m_gpuScene.revision() ||
               m_maps[index].pass.size().width() < params.quality.shadowMapSide;
    };
    const glm::dmat4 clipToMap = glm::scale(glm::translate(glm::dmat4(1), glm::dvec3(0.5)), glm::dvec3(0.5));
    std::array<glm::vec4, maxSunMaps> texels{};
    for (size_t index = 0; index < frustums.size(); ++index) {
        Map& map = m_maps[index];
        if (isStale(index)) {
            map.frustum = frustums[index];
            redraw(map, params, params.quality.shadowMapSide);
        }
        const double side = map.pass.size().width();
        texels[index] = {1 / (map.frustum.pixelsPerMetre() * side), 1 / side, 0, 0};
        uniforms.set(sunMapNames[index].first, map.pass.depth())
            .set(sunMapNames[index].second,
                 glm::translate(clipToMap * map.frustum.matrix(), params.origin()));
    }
    uniforms.set("shadowTexels", texels).set("shadowTap", tapFor(sample));
    return int(frustums.size());
}

void Shadows::redraw(Map& map, const RenderParams& params, int side) {
    Frustum frustum = map.frustum;
    frustum.size = glm::dvec2(side);
    map.revision = m_gpuScene.revision();
    map.pass.begin(frustum, params.origin());
    map.pass.drawDepths(m_gpuScene.culling(frustum, params.quality).shadowCasters());
    map.pass.drawDepths(m_gpuScene.chunksInView(frustum, params.quality, [](Marks) { return 0; }));
    map.pass.finish();
}

} // namespace diorama::drawing
