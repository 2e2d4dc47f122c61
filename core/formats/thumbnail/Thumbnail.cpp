#include "core/formats/thumbnail/Thumbnail.h"

#include "core/evaluate/NodeGeometry.h"
#include "core/formats/thumbnail/Raster.h"
#include "core/formats/thumbnail/Swatch.h"

#include <glm/gtc/matrix_transform.hpp>

namespace diorama {
namespace {

/// `normal` is in the picture's space, where y is down.
float lightOn(glm::vec3 normal) {
    static const glm::vec3 key = glm::normalize(glm::vec3(-0.45F, -0.7F, 0.55F));
    return 0.3F - 0.08F * normal.y + 0.12F * normal.z + 0.65F * std::max(glm::dot(normal, key), 0.0F);
}

void drawPart(Raster& raster, const StoredPart& part, const Material& material, const Swatch& swatch,
              const glm::dmat4& toPixels) {
    const Texture& texture = material.texture(Slot::Color);
    const std::vector<glm::vec2>& uvs = texture.usesSecondUvs ? part.secondUvs : part.uvs;
    const glm::mat3 toPicture = texture.matrix();
    const glm::dmat3 inverse = glm::inverse(glm::dmat3(toPixels));
    const glm::mat3 turnNormal(glm::transpose(inverse) / glm::length(inverse[0]));
    const glm::vec3 glow =
        material.texture(Slot::Emission).picture.isNull() ? material.emission : glm::vec3(0);
    const float faintest = material.alphaMode == AlphaMode::Opaque ? 0
                           : material.alphaMode == AlphaMode::Mask ? material.alphaCutoff
                                                                   : 0.1F;
    std::vector<glm::vec3> points;
    points.reserve(part.positions.size());
    for (glm::vec3 position : part.positions) {
        points.emplace_back(toPixels * glm::dvec4(position, 1));
    }
    for (size_t first = 0; first < part.indices.size(); first += 3) {
        const quint32* at = &part.indices[first];
        const std::array corners{points[at[0]], points[at[1]], points[at[2]]};
        raster.draw(corners, [&](glm::vec3 weights) -> std::optional<glm::vec3> {
            const auto mixed = [&]<typename Mix>(const auto& values, Mix otherwise) {
                return values.empty() ? otherwise
                                      : Mix(values[at[0]]) * weights.x + Mix(values[at[1]]) * weights.y +
                                            Mix(values[at[2]]) * weights.z;
            };
            const glm::vec4 color = material.color * mixed(part.colors, glm::vec4(65535)) / 65535.0F *
                                    swatch.at(toPicture * glm::vec3(mixed(uvs, glm::vec2(0)), 1), texture);
            if (color.a < faintest) {
                return std::nullopt;
            }
            glm::vec3 normal = turnNormal * mixed(part.normals, glm::vec3(0));
            if (!std::isnormal(glm::dot(normal, normal))) {
                normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
            }
            const float light = lightOn(glm::normalize(normal.z < 0 ? -normal : normal));
            return glm::vec3(color) * (material.isUnlit || !std::isfinite(light) ? 1 : light) + glow;
        });
    }
}

} // namespace

QByteArray thumbnailOf(Package& package, int side) {
    const glm::dmat4 view = glm::lookAt(glm::dvec3(0.62, 0.55, 1), glm::dvec3(0), glm::dvec3(0, 1, 0));
    std::vector<std::tuple<const Node*, const StoredMesh*, glm::dmat4>> shown;
    Bounds seen;
    qint64 triangles = 0;
    package.forEachShown([&](const Node& node, const glm::dmat4& world) {
        const StoredMesh* mesh = package.mesh(node);
        if (mesh && (triangles += mesh->triangleCount()) <= maxThumbnailTriangles) {
            shown.emplace_back(&node, mesh, world);
            seen.include(mesh->bounds(view * world));
        }
    });
    constexpr double filled = 0.94;
    const double scale = filled * 2 * side / std::max(seen.size().x, seen.size().y);
    if (!std::isnormal(scale)) {
        return {};
    }
    const glm::dmat4 centred = glm::translate(glm::dmat4(1), {side, side, 0});
    const glm::dmat4 toPixels =
        glm::translate(glm::scale(centred, {scale, -scale, scale}), -seen.center()) * view;

    Raster raster(2 * side);
    std::map<AssetName, Swatch> swatches;
    for (const auto& [node, mesh, world] : shown) {
        for (const StoredPart& part : mesh->parts) {
            const Material material = asDrawn(materialOf(*node, part.material));
            const AssetName& picture = material.texture(Slot::Color).picture;
            if (!swatches.contains(picture)) {
                swatches.emplace(picture, Swatch(picture.isNull() ? QByteArray() : package.picture(picture)));
            }
            drawPart(raster, part, material, swatches.at(picture), toPixels * world);
        }
    }
    return raster.halvedPng();
}

} // namespace diorama
