#include "core/formats/land/GroundPalette.h"

#include "core/assets/PictureBlob.h"
#include "core/base/Text.h"
#include "core/evaluate/land/LandGeometry.h"

namespace diorama {
namespace {

LayerPicture layerPictureOf(Package& package, const Texture& texture, glm::ivec2 largest,
                            LayerPicture::Encoding encoding) {
    const QByteArray bytes = texture.picture.isNull() ? QByteArray() : package.picture(texture.picture);
    if (bytes.isEmpty()) {
        return {};
    }
    const Result<TexturePixels> pixels = sizeOfPicture(bytes).and_then(checkPictureSize).and_then([&] {
        return TexturePixels::decode(bytes);
    });
    if (!pixels) {
        package.notice(Text::tr("a texture is left out: %1").arg(pixels.error()));
        return {};
    }
    return {*pixels, largest, encoding};
}

/// How many baked pixels lie along each side of the picture.
glm::ivec2 pixelsPerRepeat(const glm::dmat3& toPicture, glm::dvec2 pixel) {
    constexpr double maxSide = 1024;
    const auto along = [&](int axis) {
        const double share = glm::length(glm::dvec2(toPicture[0][axis], toPicture[1][axis]) * pixel);
        return int(share > 1 / maxSide ? std::max(std::round(1 / share), 1.0) : maxSide);
    };
    return {along(0), along(1)};
}

} // namespace

GroundPalette::GroundPalette(const Scene& shown, const Node& terrain)
    : m_ground(landGeometryOf(terrain)->ground.value()), m_looks(looksOfLayers(shown, terrain, m_ground)) {
    for (size_t layer = 0; layer < groundLayerCount; ++layer) {
        const ResolvedMaterial& own = m_looks[layer];
        const auto isAlike = [&](const ResolvedMaterial& other) {
            return other.key == own.key && other.material == own.material;
        };
        m_layers[layer].firstAlike = size_t(std::ranges::find_if(m_looks, isAlike) - m_looks.begin());
        m_layers[layer].toPicture = own.toPicture(own.material.texture(Slot::Color));
    }
}

LayerWeights GroundPalette::weights(glm::ivec2 sample) const {
    // Less than the faintest paint.
    constexpr float unseen = 0.001F;
    const LayerWeights given = m_ground.weights(sample);
    LayerWeights joined{};
    for (size_t layer = 0; layer < groundLayerCount; ++layer) {
        joined[m_layers[layer].firstAlike] += given[layer] < unseen ? 0 : given[layer];
    }
    return joined;
}

bool GroundPalette::hasPicture(LayerSet layers) const {
    for (size_t layer = 0; layer < groundLayerCount; ++layer) {
        if (layers[layer] && !m_looks[layer].material.texture(Slot::Color).picture.isNull()) {
            return true;
        }
    }
    return false;
}

void GroundPalette::readPictures(Package& package, glm::dvec2 pixel) {
    for (size_t index = 0; index < groundLayerCount; ++index) {
        Layer& layer = m_layers[index];
        if (layer.firstAlike != index) {
            continue;
        }
        const Material& material = m_looks[index].material;
        layer.picture = layerPictureOf(package, material.texture(Slot::Color),
                                       pixelsPerRepeat(layer.toPicture, pixel), LayerPicture::Encoding::Srgb);
        const glm::vec3 surface = layerPictureOf(package, material.texture(Slot::MetallicRoughness), {1, 1},
                                                 LayerPicture::Encoding::Linear)
                                      .mean();
        layer.roughness = material.roughness * surface.g;
        layer.metallic = material.metallic * surface.b;
    }
}

glm::vec3 GroundPalette::colorAt(const LayerWeights& weights, glm::dvec2 place) const {
    glm::vec3 color(0);
    for (size_t index = 0; index < groundLayerCount; ++index) {
        if (weights[index] > 0) {
            const Layer& layer = m_layers[index];
            const Material& material = m_looks[index].material;
            color += weights[index] * glm::vec3(material.color) *
                     layer.picture.at(layer.toPicture * glm::dvec3(place, 1),
                                      material.texture(Slot::Color).isPixelated);
        }
    }
    return color;
}

glm::vec3 GroundPalette::meanColor(const LayerWeights& weights) const {
    glm::vec3 color(0);
    for (size_t layer = 0; layer < groundLayerCount; ++layer) {
        color += weights[layer] * glm::vec3(m_looks[layer].material.color) * m_layers[layer].picture.mean();
    }
    return color;
}

Material GroundPalette::blendOf(const LayerWeights& shares) const {
    glm::vec2 surface(0);
    float whole = 0;
    for (size_t layer = 0; layer < groundLayerCount; ++layer) {
        surface += shares[layer] * glm::vec2(m_layers[layer].metallic, m_layers[layer].roughness);
        whole += shares[layer];
    }
    // Rounded, so that most chunks share a material.
    surface = glm::round(surface / whole * 10.0F) / 10.0F;
    return {.metallic = surface.x, .roughness = surface.y};
}

} // namespace diorama
