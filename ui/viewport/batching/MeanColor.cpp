#include "ui/viewport/batching/MeanColor.h"

#include "ui/assets/AssetCache.h"

#include <glm/geometric.hpp>

namespace diorama::drawing {
namespace {

constexpr size_t maxColorSamples = 1000;

/// One of a part's pictures. It is white if there is none.
class SampledPicture {
public:
    SampledPicture(const ResolvedMaterial& resolved, Slot slot, AssetCache& assets)
        : m_toPicture(resolved.toPicture(resolved.material.texture(slot))) {
        if (const AssetName& name = resolved.material.texture(slot).picture; !name.isNull()) {
            m_image = assets.picture(name);
        }
        // A picture that was not made for the mesh shows all over it, whatever a few triangles' middles hit.
        if (resolved.isTiledByMetre || (resolved.key != noKey && !resolved.isFromPart)) {
            constexpr int count = 256;
            glm::vec3 sum(0);
            for (int index = 0; index < count; ++index) {
                sum += texelAt(float(index) * glm::vec2(0.7548777, 0.5698403));
            }
            m_mean = sum / float(count);
        }
    }

    glm::vec3 at(glm::vec2 uv) const { return m_mean ? *m_mean : texelAt(m_toPicture * glm::vec3(uv, 1)); }

private:
    glm::vec3 texelAt(glm::vec2 place) const {
        if (m_image.isNull() || !std::isfinite(place.x + place.y)) {
            return glm::vec3(1);
        }
        const glm::ivec2 texel = glm::fract(place) * glm::vec2(m_image.width() - 1, m_image.height() - 1);
        return linearOf(Color::fromRgb(m_image.pixel(texel.x, texel.y)));
    }

    QImage m_image;
    glm::mat3 m_toPicture;
    std::optional<glm::vec3> m_mean;
};

} // namespace

MeanColor meanColorOf(const Mesh& mesh, std::span<const ResolvedMaterial> materials, AssetCache& assets) {
    const size_t stride = 3 * (1 + size_t(mesh.triangleCount()) / maxColorSamples);
    glm::dvec4 paint(0);
    glm::dvec3 glow(0);
    double total = 1e-300;
    for (size_t index = 0; index < mesh.parts.size(); ++index) {
        const MeshPart& part = mesh.parts[index];
        const Material& material = materials[index].material;
        const SampledPicture colors(materials[index], Slot::Color, assets);
        const SampledPicture glows(materials[index], Slot::Emission, assets);
        const float opacity = material.alphaMode == AlphaMode::Blend ? material.color.a : 1;
        for (size_t first = part.firstIndex; first < part.firstIndex + part.indexCount; first += stride) {
            const auto at = [&](size_t corner) { return mesh.vertices[mesh.indices[first + corner]]; };
            const glm::dvec3 facing = glm::cross(glm::dvec3(at(1).position - at(0).position),
                                                 glm::dvec3(at(2).position - at(0).position));
            const glm::vec2 uv = (at(0).uv + at(1).uv + at(2).uv) / 3.0F;
            const glm::vec3 tint =
                mesh.colors.empty() ? glm::vec3(1) : glm::vec3(mesh.colors[mesh.indices[first]]) / 65535.0F;
            // Undersides are seldom seen.
            const double weight = glm::length(facing) + std::min(facing.y, 0.0) * 0.9;
            paint += weight * glm::dvec4(glm::vec3(material.color) * tint * colors.at(uv), opacity);
            glow += weight * glm::dvec3(material.emission * glows.at(uv));
            total += weight;
        }
    }
    return {paint / total, glow / total};
}

} // namespace diorama::drawing
