#include "ui/assets/RenderSwatch.h"

#include "ui/assets/AssetCache.h"

#include <glm/ext/scalar_constants.hpp>
#include <glm/glm.hpp>

namespace diorama {
namespace {

constexpr float pi = glm::pi<float>();

/// One of the material's pictures, made so small that single texels of it do not sparkle on the ball.
class SwatchPicture {
public:
    SwatchPicture(const ResolvedMaterial& resolved, Slot slot, AssetCache& assets, int side)
        : m_toPicture(resolved.uvTransform), m_holdsColors(slot == Slot::Color || slot == Slot::Emission) {
        const AssetName& name = resolved.material.texture(slot).picture;
        m_image = name.isNull() ? QImage() : assets.picture(name);
        const float repeats = std::max(glm::length(m_toPicture[0]), glm::length(m_toPicture[1]));
        const int texels = int(std::clamp(2 * float(side) / std::max(repeats, 1e-3F), 2.0F, 1024.0F));
        if (std::max(m_image.width(), m_image.height()) > texels) {
            m_image = m_image.scaled(texels, texels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                          .convertToFormat(QImage::Format_RGBA8888);
        }
    }

    bool isNull() const { return m_image.isNull(); }

    /// Linear. White if there is no picture.
    glm::vec4 at(glm::vec2 uv) const {
        if (isNull()) {
            return glm::vec4(1);
        }
        const glm::vec2 share = glm::fract(glm::vec2(m_toPicture * glm::vec3(uv, 1)));
        const glm::ivec2 size(m_image.width(), m_image.height());
        const glm::ivec2 texel = glm::clamp(glm::ivec2(share * glm::vec2(size)), glm::ivec2(0), size - 1);
        const uchar* bytes = m_image.constScanLine(texel.y) + qsizetype{4} * texel.x;
        const glm::vec4 stored = glm::vec4(bytes[0], bytes[1], bytes[2], bytes[3]) / 255.0F;
        return m_holdsColors ? glm::vec4(linearOf({bytes[0], bytes[1], bytes[2]}), stored.a) : stored;
    }

private:
    QImage m_image;
    glm::mat3 m_toPicture;
    bool m_holdsColors;
};

/// A bright sky over a dark floor, as a surface of that roughness reflects it.
glm::vec3 studioLight(float height, float roughness) {
    const float blur = 0.04F + 1.2F * roughness * roughness;
    return glm::mix(glm::vec3(0.12, 0.115, 0.11), glm::vec3(0.5, 0.53, 0.58),
                    glm::smoothstep(-blur, blur, height + 0.15F));
}

/// The ball has radius 1, and is seen from +Z with Y up.
class SwatchBall {
public:
    SwatchBall(const ResolvedMaterial& resolved, AssetCache& assets, int side)
        : m_material(asDrawn(resolved.material)) {
        for (Slot slot : allSlots) {
            m_pictures.emplace_back(resolved, slot, assets, side);
        }
    }

    /// Linear.
    glm::vec3 lightAt(glm::vec2 point) const {
        const glm::vec3 outward(point, std::sqrt(std::max(1 - glm::dot(point, point), 0.0F)));
        // The front of the ball is a metre, or one object, across.
        const glm::vec2 uv =
            0.5F + glm::vec2(std::atan2(outward.x, outward.z), -std::asin(outward.y)) * (1.25F / pi);
        const glm::vec4 color = m_material.color * picture(Slot::Color).at(uv);
        const float opacity = m_material.alphaMode == AlphaMode::Blend  ? color.a
                              : m_material.alphaMode == AlphaMode::Mask ? color.a >= m_material.alphaCutoff
                                                                        : 1.0F;
        const glm::ivec2 square = glm::floor(point * 3.0F);
        const glm::vec3 behind(((square.x + square.y) & 1) != 0 ? 0.12F : 0.45F);
        const auto [own, reflected] = m_material.isUnlit ? std::pair(glm::vec3(color), glm::vec3(0))
                                                         : shade(color, bumped(outward, uv), uv);
        return glm::mix(behind, own, opacity) + reflected * std::min(opacity * 5, 1.0F);
    }

private:
    const SwatchPicture& picture(Slot slot) const { return m_pictures[size_t(slot)]; }

    glm::vec3 bumped(glm::vec3 outward, glm::vec2 uv) const {
        if (picture(Slot::Normal).isNull()) {
            return outward;
        }
        const glm::vec3 bump = glm::vec3(picture(Slot::Normal).at(uv)) * 2.0F - 1.0F;
        const glm::vec3 across = glm::normalize(glm::vec3(outward.z + 1e-6F, 0, -outward.x));
        const glm::vec3 tilt = across * bump.x + glm::cross(outward, across) * bump.y;
        return glm::normalize(tilt * m_material.normalScale + outward * std::max(bump.z, 1e-3F));
    }

    /// What it scatters and gives off, and what it reflects.
    std::pair<glm::vec3, glm::vec3> shade(glm::vec3 color, glm::vec3 normal, glm::vec2 uv) const {
        static const glm::vec3 towardsLamp = glm::normalize(glm::vec3(-0.5, 0.65, 0.6));
        static const glm::vec3 halfway = glm::normalize(towardsLamp + glm::vec3(0, 0, 1));
        constexpr float lampLight = 0.75F;
        const glm::vec4 finish = picture(Slot::MetallicRoughness).at(uv);
        const float metallic = m_material.metallic * finish.b;
        // Below this the highlight would fall between the samples.
        const float roughness = std::max(m_material.roughness * finish.g, 0.18F);
        const float openness =
            glm::mix(1.0F, picture(Slot::Occlusion).at(uv).r, m_material.occlusionStrength);
        const float toLamp = std::max(glm::dot(normal, towardsLamp), 0.0F);
        const float toView = std::clamp(normal.z, 0.001F, 1.0F);

        const float width = roughness * roughness;
        const float toHalfway = glm::dot(normal, halfway);
        const float lobe = width / (toHalfway * toHalfway * (width * width - 1) + 1);
        const float highlight = lobe * lobe * 0.5F / glm::mix(2 * toLamp * toView, toLamp + toView, width);
        const glm::vec3 mirror = glm::mix(glm::vec3(0.04F), color, metallic);
        const glm::vec3 sheen =
            glm::mix(mirror, glm::max(glm::vec3(1 - roughness), mirror), std::pow(1 - toView, 5.0F));

        const bool awaitsGlow =
            picture(Slot::Emission).isNull() && !m_material.texture(Slot::Emission).picture.isNull();
        const glm::vec3 glow = m_material.emission * glm::vec3(picture(Slot::Emission).at(uv));
        return {color * (1 - metallic) * (studioLight(normal.y, 1) * openness + lampLight * toLamp) +
                    (awaitsGlow ? glm::vec3(0) : glow),
                sheen * studioLight(2 * toView * normal.y, roughness) * openness +
                    mirror * (highlight * toLamp * lampLight)};
    }

    Material m_material;
    std::vector<SwatchPicture> m_pictures;
};

/// Light that is too bright to show keeps its hue, and pales.
glm::vec3 withinWhite(glm::vec3 light) {
    const float peak = std::max({light.r, light.g, light.b, 1.0F});
    return glm::mix(light / peak, glm::vec3(1), (peak - 1) / (peak + 8) * 0.25F);
}

} // namespace

QImage renderSwatch(const ResolvedMaterial& resolved, AssetCache& assets, int side) {
    const SwatchBall ball(resolved, assets, side);
    const float radius = float(side) / 2 - 0.5F;
    QImage swatch(side, side, QImage::Format_ARGB32);
    swatch.fill(Qt::transparent);
    for (int y = 0; y < swatch.height(); ++y) {
        for (int x = 0; x < swatch.width(); ++x) {
            const glm::vec2 middle(float(x) - radius, radius - float(y));
            const float cover = std::min(radius - glm::length(middle) + 0.5F, 1.0F);
            if (cover <= 0) {
                continue;
            }
            glm::vec3 sum(0);
            for (glm::vec2 sample :
                 {glm::vec2(1, 3), glm::vec2(3, -1), glm::vec2(-1, -3), glm::vec2(-3, 1)}) {
                const glm::vec2 point = middle + sample / 8.0F;
                sum += withinWhite(ball.lightAt(point / std::max(radius, glm::length(point) * 1.001F)));
            }
            const Color color = colorFromLinear(sum / 4.0F);
            swatch.setPixel(x, y, qRgba(color.red, color.green, color.blue, int(cover * 255)));
        }
    }
    return swatch;
}

} // namespace diorama
