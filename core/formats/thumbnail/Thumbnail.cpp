#include "core/formats/thumbnail/Thumbnail.h"

#include "core/formats/BakedTiling.h"
#include "core/formats/PictureEncoding.h"
#include "core/formats/land/GroundMeshes.h"
#include "core/formats/thumbnail/Swatch.h"
#include "core/geometry/Raster.h"

namespace diorama {
namespace {

QByteArray pngOf(const Raster& raster, int side) {
    return encodeAsPng(raster.halved().data(), {side, side});
}

void drawPart(Raster& raster, const BakedPart& baked, const Material& material, const Swatch& swatch,
              const glm::dmat4& toPixels) {
    const StoredPart& part = baked.part;
    const Texture& texture = material.texture(Slot::Color);
    const std::vector<glm::vec2>& uvs = texture.usesSecondUvs ? part.secondUvs
                                        : baked.isBaked()     ? baked.uvs
                                                              : part.uvs;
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
            return glm::vec3(color) * (material.isUnlit ? 1 : Raster::lightOn(normal)) + glow;
        });
    }
}

} // namespace

QByteArray thumbnailOf(Package& package, int side) {
    makeGroundMeshes(package, GroundBlending::VertexColors);
    const glm::dmat4 view = Raster::view();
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
    Raster raster(2 * side);
    const std::optional<glm::dmat4> toPixels = raster.framing(seen);
    if (!toPixels) {
        return {};
    }
    TilingBaker baker;
    std::map<AssetName, Swatch> swatches;
    for (const auto& [node, mesh, world] : shown) {
        for (const StoredPart& part : mesh->parts) {
            const ResolvedMaterial resolved = resolveMaterial(package.scene, *node, part.material);
            const Material material = asDrawn(resolved.material);
            const AssetName& picture = material.texture(Slot::Color).picture;
            if (!swatches.contains(picture)) {
                swatches.emplace(picture, Swatch(picture.isNull() ? QByteArray() : package.picture(picture)));
            }
            drawPart(raster, baker.bake(part, resolved, *node, world), material, swatches.at(picture),
                     *toPixels * world);
        }
    }
    return pngOf(raster, side);
}

} // namespace diorama
