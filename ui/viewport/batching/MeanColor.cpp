#include "ui/viewport/batching/MeanColor.h"

#include "ui/assets/AssetCache.h"

#include <glm/geometric.hpp>

namespace diorama::drawing {
namespace {

constexpr size_t maxColorSamples = 1000;

glm::vec3 colorIn(const QImage& picture, glm::vec2 uv) {
    if (picture.isNull() || !std::isfinite(uv.x + uv.y)) {
        return glm::vec3(1);
    }
    const glm::ivec2 texel = glm::fract(uv) * glm::vec2(picture.width() - 1, picture.height() - 1);
    return linearOf(Color::fromRgb(picture.pixel(texel.x, texel.y)));
}

} // namespace

glm::vec3 meanColorOf(const Mesh& mesh, const AssetName& picture, AssetCache& assets) {
    const size_t stride = 3 * (1 + size_t(mesh.triangleCount()) / maxColorSamples);
    glm::dvec4 sum(0, 0, 0, 1e-300);
    for (const MeshPart& part : mesh.parts) {
        const Texture texture = picture.isNull() ? part.material.texture(Slot::Color) : Texture{picture};
        const QImage image = texture.picture.isNull() ? QImage() : assets.picture(texture.picture);
        for (size_t first = part.firstIndex; first < part.firstIndex + part.indexCount; first += stride) {
            const auto at = [&](size_t corner) { return mesh.vertices[mesh.indices[first + corner]]; };
            const glm::dvec3 facing = glm::cross(glm::dvec3(at(1).position - at(0).position),
                                                 glm::dvec3(at(2).position - at(0).position));
            const glm::vec2 uv = texture.matrix() * glm::vec3((at(0).uv + at(1).uv + at(2).uv) / 3.0F, 1);
            const glm::vec3 tint =
                mesh.colors.empty() ? glm::vec3(1) : glm::vec3(mesh.colors[mesh.indices[first]]) / 65535.0F;
            // Undersides are seldom seen.
            const double weight = glm::length(facing) + std::min(facing.y, 0.0) * 0.9;
            sum += weight * glm::dvec4(glm::vec3(part.material.color) * tint * colorIn(image, uv), 1);
        }
    }
    return sum / sum.w;
}

} // namespace diorama::drawing
