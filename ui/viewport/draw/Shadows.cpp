#include "ui/viewport/draw/Shadows.h"

#include "ui/viewport/plan/Sun.h"

#include <glm/ext/matrix_transform.hpp>

namespace diorama::drawing {
namespace {

/// A spiral that fills a disc evenly at any count, from the middle at first. In texels.
glm::vec2 tapFor(int sample) {
    constexpr double goldenAngle = 2.39996323;
    const double radius = 1.6 * std::sqrt(glm::fract(sample * 0.61803399));
    return radius * glm::dvec2(std::cos(sample * goldenAngle * 0.5), std::sin(sample * goldenAngle * 0.5));
}

} // namespace

Shadows::Shadows(Engine& engine, Stock& stock)
    : m_stock(stock), m_maps{{{{engine, stock, nullptr, makeTexture(engine.owner(), Texels::Shadows)}},
                              {{engine, stock, nullptr, makeTexture(engine.owner(), Texels::Shadows)}}}} {}

int Shadows::prepare(const Shot& shot, int sample, Uniforms& uniforms) {
    const Instances& instances = m_stock.instances();
    const std::vector<Sight> sights =
        shadowSights(instances.scene().environment(), shot.viewpoint, instances.bounds());
    const auto isStale = [&](size_t index) {
        return m_maps[index].sight != sights[index] || m_maps[index].revision != m_stock.revision() ||
               m_maps[index].pass.size().width() < shot.quality.shadowMapSide;
    };
    const glm::dmat4 clipToMap = glm::scale(glm::translate(glm::dmat4(1), glm::dvec3(0.5)), glm::dvec3(0.5));
    std::array<glm::vec4, 2> texels{};
    for (size_t index = 0; index < sights.size(); ++index) {
        Map& map = m_maps[index];
        if (isStale(index)) {
            map.sight = sights[index];
            redraw(map, shot, shot.quality.shadowMapSide);
        }
        const double side = map.pass.size().width();
        texels[index] = {1 / (map.sight.pixelsPerMetre() * side), 1 / side, 0, 0};
        uniforms.set(index == 0 ? "fineShadows" : "wideShadows", map.pass.depth())
            .set(index == 0 ? "toFineShadows" : "toWideShadows",
                 glm::translate(clipToMap * map.sight.matrix(), shot.origin()));
    }
    uniforms.set("shadowTexels", glm::vec4(glm::vec2(texels[0]), glm::vec2(texels[1])))
        .set("shadowTap", tapFor(sample));
    return int(sights.size());
}

void Shadows::redraw(Map& map, const Shot& shot, int side) {
    Sight sight = map.sight;
    sight.size = glm::dvec2(side);
    map.revision = m_stock.revision();
    map.pass.begin(sight, shot.origin());
    map.pass.drawDepths(m_stock.culling(sight, shot.quality).shadowCasters());
    map.pass.finish();
}

} // namespace diorama::drawing
