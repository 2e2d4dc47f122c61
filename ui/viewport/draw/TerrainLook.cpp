#include "ui/viewport/draw/TerrainLook.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace diorama::drawing {
namespace {

/// By cofactors, which need no division, so that a terrain that is scaled flat has normals too.
glm::dmat4 normalMatrixOf(const glm::dmat4& world) {
    glm::dmat3 axes(world);
    axes /= std::max({glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]), 1e-30});
    const glm::dmat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
                               glm::cross(axes[0], axes[1]));
    return {glm::determinant(axes) < 0 ? -cofactors : cofactors};
}

} // namespace

TerrainLook::TerrainLook(GpuScene& gpuScene, const GpuTerrain& terrain) : m_terrain(terrain) {
    for (const ResolvedMaterial& look : terrain.looks()) {
        const Texture& use = look.material.texture(Slot::Color);
        const QImage picture = use.picture.isNull() ? QImage() : gpuScene.assets().picture(use.picture);
        m_pictures.push_back(picture.isNull() ? nullptr
                                              : gpuScene.gpuAssets().texture(picture, use, Slot::Color));
    }
}

void TerrainLook::addTo(Style& style) const {
    std::string layers = "LAYERS";
    for (size_t layer = 0; layer < m_pictures.size(); ++layer) {
        layers += (m_pictures[layer] ? " PICTURED(" : " PLAIN(") + std::to_string(layer) + ")";
    }
    const auto pictured = size_t(std::ranges::count_if(m_pictures, std::identity()));
    style.define("TERRAIN")
        .define(layers)
        .define("LAYER_COUNT " + std::to_string(m_pictures.size()))
        .define("SHORT_OF_SAMPLERS", pictured == groundLayerCount);
}

void TerrainLook::addTo(Uniforms& uniforms) const {
    std::array<glm::vec4, groundLayerCount> looks{};
    std::array<glm::vec4, 2 * groundLayerCount> placements{};
    for (size_t layer = 0; layer < m_pictures.size(); ++layer) {
        const ResolvedMaterial& look = m_terrain.looks()[layer];
        looks[layer] = {glm::vec3(look.material.color), look.material.roughness};
        if (m_pictures[layer]) {
            const glm::mat3 rows = glm::transpose(look.toPicture(look.material.texture(Slot::Color)));
            placements[2 * layer] = {rows[0], 0};
            placements[2 * layer + 1] = {rows[1], 0};
            uniforms.set("layerPicture" + std::to_string(layer), m_pictures[layer]);
        }
    }
    uniforms.set("surface", m_terrain.surface())
        .set("toNormal", normalMatrixOf(m_terrain.placed().world))
        .set("layerLooks", looks)
        .set("layerPlacements", placements);
}

} // namespace diorama::drawing
