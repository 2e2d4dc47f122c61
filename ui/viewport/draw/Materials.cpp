#include "ui/viewport/draw/Materials.h"

namespace diorama::drawing {
namespace {

struct SlotNames {
    const char* define;
    const char* map;
    const char* placement;
};

constexpr std::array<SlotNames, allSlots.size()> slotNames{
    {{"COLOR_MAP", "colorMap", "colorPlacement"},
     {"NORMAL_MAP", "normalMap", "normalPlacement"},
     {"FINISH_MAP", "finishMap", "finishPlacement"},
     {"GLOW_MAP", "glowMap", "glowPlacement"},
     {"OCCLUSION_MAP", "occlusionMap", "occlusionPlacement"}}};

/// See `placed` in resources/shaders/paint.glsl.
std::array<glm::vec4, 3> placementOf(const ResolvedMaterial& resolved, Slot slot, float strength) {
    const Texture& texture = resolved.material.texture(slot);
    const glm::mat3 matrix = resolved.toPicture(texture);
    const auto row = [&](int index) {
        const glm::vec2 weights(matrix[0][index], matrix[1][index]);
        return texture.usesSecondUvs ? glm::vec4(0, 0, weights) : glm::vec4(weights, 0, 0);
    };
    return {row(0), row(1), glm::vec4(matrix[2].x, matrix[2].y, strength, 0)};
}

} // namespace

BoundMaterial::BoundMaterial(GpuScene& gpuScene, const ResolvedMaterial& resolved, bool isLit)
    : m_resolved(resolved) {
    for (Slot slot : allSlots) {
        const Texture& use = m_material.texture(slot);
        if (use.picture.isNull() || (slot != Slot::Color && !isLit)) {
            continue;
        }
        if (const QImage picture = gpuScene.assets().picture(use.picture); !picture.isNull()) {
            m_textures[size_t(slot)] = gpuScene.gpuAssets().texture(picture, use, slot);
        }
    }
}

void BoundMaterial::addTo(Style& style) const {
    for (size_t slot = 0; slot < m_textures.size(); ++slot) {
        style.define(slotNames[slot].define, m_textures[slot] != nullptr);
    }
    style.define("MAPPED", m_textures != decltype(m_textures){})
        .define("BY_THE_METRE", m_resolved.isTiledByMetre);
}

void BoundMaterial::addTo(Uniforms& uniforms) const {
    for (Slot slot : allSlots) {
        if (GpuTexture* texture = m_textures[size_t(slot)]) {
            const float strength =
                slot == Slot::Normal ? m_material.normalScale : m_material.occlusionStrength;
            uniforms.set(slotNames[size_t(slot)].map, texture)
                .set(slotNames[size_t(slot)].placement, placementOf(m_resolved, slot, strength));
        }
    }
    const bool awaitsGlowMap =
        !m_material.texture(Slot::Emission).picture.isNull() && !m_textures[size_t(Slot::Emission)];
    const float opacity = m_material.alphaMode == AlphaMode::Blend ? m_material.color.a : 1;
    uniforms.set("modelPaint", glm::vec4(glm::vec3(m_material.color), opacity))
        .set("modelFinish", glm::vec2(m_material.metallic, m_material.roughness))
        .set("modelGlow", awaitsGlowMap ? glm::vec3(0) : m_material.emission);
}

} // namespace diorama::drawing
