#include "core/formats/dae/DaeMaterials.h"

#include "core/base/Text.h"

#include <QRegularExpression>
#include <QVersionNumber>
#include <glm/gtc/color_space.hpp>
#include <glm/trigonometric.hpp>

namespace diorama {
namespace {

const XmlElement noDaeElement;

const XmlElement& daeParameter(const XmlElement& effect, const QString& sid) {
    const XmlElement& profile = effect["profile_COMMON"];
    for (const XmlElement* scope : {&profile["technique"], &profile, &effect}) {
        for (const XmlElement* parameter : scope->childrenNamed("newparam")) {
            if (parameter->attribute("sid") == sid) {
                return *parameter;
            }
        }
    }
    return noDaeElement;
}

/// The colour or the number in an element such as `diffuse`, which may name a parameter for it.
std::optional<glm::dvec4> daeValueOf(const XmlElement& effect, const XmlElement& value) {
    const XmlElement& holder = value["param"] ? daeParameter(effect, value["param"].attribute("ref")) : value;
    for (const std::string_view type : {"color", "float4", "float3", "float"}) {
        if (const std::vector<double> numbers = holder[type].numbers(); !numbers.empty()) {
            glm::dvec4 result(glm::dvec3(numbers.front()), 1);
            std::copy_n(numbers.begin(), std::min<size_t>(numbers.size(), 4), &result.x);
            return result;
        }
    }
    return {};
}

const XmlElement& daeShadingOf(const XmlElement& effect) {
    for (const std::string_view name : {"phong", "blinn", "lambert", "constant"}) {
        if (const XmlElement& shading = effect["profile_COMMON"]["technique"][name]) {
            return shading;
        }
    }
    return noDaeElement;
}

/// Until version 7.1, SketchUp wrote the opposite of what the format means.
bool invertsDaeTransparency(const QString& tool) {
    static const QRegularExpression sketchUp(R"(^Google SketchUp ([\d.]+))");
    const QRegularExpressionMatch match = sketchUp.match(tool);
    return match.hasMatch() && QVersionNumber::fromString(match.captured(1)) < QVersionNumber(7, 1);
}

/// Despite its name, `transparency` only scales `transparent`, whose mode says which of its parts counts, and
/// whether one or zero is opaque.
float daeOpacityOf(const XmlElement& effect, const XmlElement& shading, const QString& tool) {
    const XmlElement& transparent = shading["transparent"];
    const glm::dvec4 color = daeValueOf(effect, transparent).value_or(glm::dvec4(1));
    const QString mode = transparent.attribute("opaque");
    const double part =
        mode.startsWith("RGB") ? glm::dot(glm::dvec3(color), {0.212671, 0.715160, 0.072169}) : color.a;
    const double amount = part * daeValueOf(effect, shading["transparency"]).value_or(glm::dvec4(1)).x;
    double opacity =
        mode.endsWith("ZERO") || (mode.isEmpty() && invertsDaeTransparency(tool)) ? 1 - amount : amount;
    if (!transparent && !shading["transparency"]) {
        opacity = daeValueOf(effect, shading["diffuse"]).value_or(glm::dvec4(1)).a;
    }
    // Exporters mean an opacity of 0 as "not given" far more often than as invisible.
    return opacity > 1e-5 && opacity < 1 - 1e-5 ? float(opacity) : 1;
}

Wrap daeWrapOf(const XmlElement& mode) {
    if (mode.text.startsWith("MIRROR")) {
        return Wrap::Mirror;
    }
    return mode.text == "CLAMP" || mode.text == "BORDER" ? Wrap::Clamp : Wrap::Repeat;
}

} // namespace

const MappedMaterial& DaeMaterials::read(const XmlElement& material) {
    const auto [found, isNew] = m_materials.try_emplace(&material);
    if (isNew) {
        found->second = convert(material);
    }
    return found->second;
}

MappedMaterial DaeMaterials::convert(const XmlElement& source) {
    const XmlElement& effect = m_document.find("effect", source["instance_effect"].attribute("url"));
    const XmlElement& shading = daeShadingOf(effect);
    const auto colorOf = [&](const XmlElement& value, glm::vec3 usual) {
        const std::optional<glm::dvec4> stated = daeValueOf(effect, value);
        if (!stated) {
            return usual;
        }
        const glm::vec3 color(clamped(stated->r, 0, 1), clamped(stated->g, 0, 1), clamped(stated->b, 0, 1));
        // SketchUp and most others write a colour as it is on screen.
        return m_document.isFromBlender() ? color : glm::convertSRGBToLinear(color);
    };
    Material material = plainMaterial({});
    material.name = daeNameOf(source);
    material.isUnlit = shading.name == "constant";
    const XmlElement& color = shading[material.isUnlit ? "emission" : "diffuse"];
    const XmlElement& emission = material.isUnlit ? noDaeElement : shading["emission"];
    MaterialMaps maps{.color = mapOf(effect, color),
                      .opacity = mapOf(effect, shading["transparent"]),
                      .bump = mapOf(effect, effect.descendant("bump")),
                      .emission = mapOf(effect, emission)};
    maps.opacity.isInverted = shading["transparent"].attribute("opaque") == u"RGB_ZERO";
    material.color = {colorOf(color, material.color), daeOpacityOf(effect, shading, m_document.tool())};
    material.emission = maps.emission ? glm::vec3(1) : colorOf(emission, glm::vec3(0));
    material.roughness = roughnessOfPhong(daeValueOf(effect, shading["shininess"]).value_or(glm::dvec4(0)).x);
    material.isDoubleSided = isDaeDoubleSided(effect).value_or(true);
    // SketchUp always shows the alpha of a texture.
    if (!maps.opacity && m_document.tool().contains("SketchUp") && maps.color.picture.startsWith("\x89PNG")) {
        maps.opacity = maps.color;
    }
    if (shading["specular"]["texture"] || shading["reflective"]["texture"]) {
        m_builder.leaveOut(Text::tr("specular and other maps"));
    }
    return m_combiner.withMaps(material, maps);
}

MaterialMap DaeMaterials::mapOf(const XmlElement& effect, const XmlElement& value) {
    const XmlElement& texture = value["texture"];
    if (!texture) {
        return {};
    }
    // It names a sampler. In version 1.4 that names a surface, which names the image. Some name the image at
    // once.
    const XmlElement& sampler = daeParameter(effect, texture.attribute("texture"))["sampler2D"];
    const XmlElement& surface = daeParameter(effect, QString::fromUtf8(sampler["source"].text))["surface"];
    const XmlElement* image = &noDaeElement;
    for (const QString& reference :
         {QString::fromUtf8(surface["init_from"].text), sampler["instance_image"].attribute("url"),
          QString::fromUtf8(sampler["source"].text), texture.attribute("texture")}) {
        image = *image ? image : &m_document.find("image", reference);
    }
    if (!*image) {
        m_builder.notice(Text::tr("the texture \"%1\" is left out: %2")
                             .arg(texture.attribute("texture").right(200), Text::tr("it names no picture")));
        return {};
    }
    // These are Maya's, and other programs write them too.
    const auto extra = [&](std::string_view name, double usual) {
        return texture.descendant(name).number(usual);
    };
    Texture placement = placementFromUvTransform({extra("repeatU", 1), extra("repeatV", 1)},
                                                 glm::radians(extra("rotateUV", 0)),
                                                 {extra("offsetU", 0), extra("offsetV", 0)});
    placement.wrapU = daeWrapOf(sampler["wrap_s"]);
    placement.wrapV = daeWrapOf(sampler["wrap_t"]);
    placement.isPixelated = sampler["magfilter"].text == "NEAREST";
    return {pictureOf(*image), placement, texture.attribute("texcoord")};
}

QByteArray DaeMaterials::pictureOf(const XmlElement& image) {
    const auto [found, isNew] = m_pictures.try_emplace(&image);
    if (isNew) {
        const XmlElement& origin = image["init_from"];
        const XmlElement& hex = origin["hex"] ? origin["hex"] : image["data"];
        const QString format = (origin["hex"] ? hex : image).attribute("format").toLower();
        found->second =
            hex ? m_builder.storablePicture(QByteArray::fromHex(hex.text), daeNameOf(image), format)
                : m_builder.readPictureFile(QString::fromUtf8((origin["ref"] ? origin["ref"] : origin).text),
                                            m_builder.path());
    }
    return found->second;
}

} // namespace diorama
