#include "ui/viewport/draw/Backdrop.h"

#include "ui/viewport/batching/Grid.h"

#include <glm/ext/matrix_transform.hpp>

namespace diorama::drawing {
namespace {

/// As in resources/shaders/grid.frag.
constexpr size_t maxGridGaps = 16;

/// See resources/shaders/ray.glsl.
void setRays(Uniforms& uniforms, const RenderParams& params, const Frustum& frustum) {
    const Viewpoint& viewpoint = params.viewpoint;
    const glm::dmat4& lens = frustum.projection;
    // Where a spot of the target lies in view: at a depth of one metre, or at any depth if orthographic.
    const glm::dvec2 scale(2 / lens[0][0], 2 / lens[1][1]);
    const glm::dvec2 shift = viewpoint.isOrthographic ? -glm::dvec2(lens[3]) : glm::dvec2(lens[2]);
    const glm::dvec2 corner = (shift - 1.0) * scale / 2.0;
    const glm::dmat3 spread(viewpoint.right() * scale.x, viewpoint.up() * scale.y,
                            viewpoint.right() * corner.x + viewpoint.up() * corner.y);
    glm::dmat3 start = viewpoint.isOrthographic ? spread : glm::dmat3(0);
    glm::dmat3 step = viewpoint.isOrthographic ? glm::dmat3(0) : spread;
    const double setBack = viewpoint.isOrthographic ? 20 * viewpoint.distance : 0;
    start[2] += viewpoint.eye() - viewpoint.forward() * setBack - params.origin();
    step[2] += viewpoint.forward();
    uniforms.set("toRayStart", glm::dmat4(start)).set("toRayStep", glm::dmat4(step));
}

/// For the nearest terrains that lie more flat than upright. Returns whether there is any.
bool setGridGaps(Uniforms& uniforms, const RenderParams& params, const Instances& instances) {
    std::vector<const PlacedTerrain*> terrains;
    for (const auto& [key, terrain] : instances.terrains()) {
        if (std::abs(terrain.world[1].y) > 0.7 * glm::length(terrain.world[1]) &&
            std::isnormal(glm::determinant(terrain.world))) {
            terrains.push_back(&terrain);
        }
    }
    if (terrains.empty()) {
        return false;
    }
    const glm::dvec3 origin = params.origin();
    std::ranges::stable_sort(terrains, {}, [&](const PlacedTerrain* terrain) {
        return glm::distance(origin, glm::clamp(origin, terrain->bounds.min, terrain->bounds.max));
    });
    terrains.resize(std::min(terrains.size(), maxGridGaps));
    std::array<glm::vec4, 2 * maxGridGaps> rows{};
    for (size_t index = 0; index < terrains.size(); ++index) {
        const glm::dvec2 half = terrains[index]->ground().grid.extent / 2.0;
        const glm::dmat4 toOwn = glm::transpose(glm::translate(glm::inverse(terrains[index]->world), origin));
        rows[2 * index] = toOwn[0] / half.x;
        rows[2 * index + 1] = toOwn[2] / half.y;
    }
    uniforms.set("toTerrains", rows).set("terrainCount", int(terrains.size()));
    return true;
}

} // namespace

void drawBackdrop(ShapePass& pass, const RenderParams& params, const Frustum& frustum, int shadowMaps,
                  double groundHeight) {
    setRays(pass.uniforms(), params, frustum);
    pass.fill(Style{.fragment = "backdrop.frag", .depth = Depth::Tested}
                  .define("SHADOW_MAPS " + std::to_string(shadowMaps))
                  .define("FOG", pass.hasFog())
                  .define("ORTHOGRAPHIC", params.viewpoint.isOrthographic))
        .set("groundHeight", groundHeight - params.origin().y);
}

void drawGrid(ShapePass& pass, const RenderParams& params, const Instances& instances, glm::vec3 behind,
              float gain) {
    const Grid grid = gridFor(params.viewpoint);
    // Counted from a corner of the widest cells nearby, so that floats suffice.
    glm::dvec3 corner = glm::round(params.origin() / (100 * grid.cell)) * 100.0 * grid.cell;
    corner[grid.axes.z] = 0;
    glm::dmat4 toGrid(0);
    for (int axis = 0; axis < 3; ++axis) {
        toGrid[grid.axes[axis]][axis] = 1 / grid.cell;
        toGrid[3][axis] = (params.origin() - corner)[grid.axes[axis]] / grid.cell;
    }
    const bool isFlat = isStraight(params.viewpoint);
    if (isFlat) {
        // Its distance does not show, as long as it is ahead of where the rays start.
        toGrid[3].z = -15 * params.viewpoint.distance * params.viewpoint.forward()[grid.axes.z] / grid.cell;
    }
    const std::array<glm::vec3, 3> axisLights{{{0.75, 0.09, 0.1}, {0.2, 0.55, 0.07}, {0.07, 0.22, 0.8}}};
    const float brightness = glm::dot(behind, glm::vec3(0.2, 0.7, 0.1)) * gain;
    const double reach = 160 * std::pow(10, grid.fade);
    const double width = params.pixelRatio * params.quality.scale;
    const bool hasGaps = !isFlat && setGridGaps(pass.uniforms(), params, instances);
    const auto drawLines = [&](Depth depth, float light, float opacity) {
        pass.fill(Style{.fragment = "grid.frag", .blend = Blend::Veil, .depth = depth}
                      .define("STRAIGHT", isFlat)
                      .define("FOG", pass.hasFog())
                      .define("TERRAINS", hasGaps))
            .set("toGrid", toGrid)
            .set("crossing", glm::vec2(glm::dvec2(-corner[grid.axes.x], -corner[grid.axes.y]) / grid.cell))
            .set("gridLook", glm::vec3(grid.fade, reach, width))
            .set("gridMiddle", glm::vec2(toGrid[3]))
            .set("lineInk", glm::vec4(glm::vec3(light / gain), 1) * opacity)
            .set("firstAxisLight", axisLights[grid.axes.x] / gain)
            .set("secondAxisLight", axisLights[grid.axes.y] / gain);
    };
    drawLines(Depth::Tested, brightness > 0.35F ? 0 : 3 * brightness + 0.2F, 0.2F);
    if (params.isPlan()) {
        drawLines(Depth::Hidden, inkOverShapes, 0.8F);
    }
}

} // namespace diorama::drawing
