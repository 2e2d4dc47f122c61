#include "core/formats/threemf/ThreeMfProperties.h"

#include "core/base/Text.h"

#include <numeric>

namespace diorama {
namespace {

/// From `#RRGGBB` or `#RRGGBBAA`.
glm::vec4 threeMfColorOf(const QString& text) {
    const std::optional<Color> color = Color::parse(text.trimmed().left(7));
    if (!color) {
        giveUp(diorama::Text::tr("\"%1\" stands where a colour should").arg(text.left(40)));
    }
    // Exporters mean an opacity of 0 as "not given" far more often than as invisible.
    const uint opacity = text.trimmed().mid(7, 2).toUInt(nullptr, 16);
    return {linearOf(*color), opacity == 0 ? 1 : float(opacity) / 255};
}

Wrap threeMfWrapOf(const QString& tileStyle) {
    if (tileStyle == u"mirror") {
        return Wrap::Mirror;
    }
    return tileStyle == u"clamp" || tileStyle == u"none" ? Wrap::Clamp : Wrap::Repeat;
}

std::vector<double> threeMfNumbers(const XmlElement& element, std::string_view attribute) {
    return numbersInText(element.attribute(attribute).toUtf8());
}

} // namespace

ThreeMfProperties::ThreeMfProperties(const ZipArchive& zip, const ThreeMfPart& part, PackageBuilder& builder)
    : m_zip(zip), m_part(part), m_builder(builder), m_plain{&m_materials.emplace_back(plainMaterial({}))},
      m_white(&m_materials.emplace_back(Material{.isDoubleSided = true})) {}

const ThreeMfProperty& ThreeMfProperties::at(quint32 groupId, quint32 index) {
    auto found = m_groups.find(groupId);
    if (found == m_groups.end()) {
        const XmlElement* group = m_part.resource(groupId);
        found = m_groups.emplace(groupId, group ? readGroup(*group) : Group()).first;
        if (found->second.empty() && groupId != ThreeMfTriangle::unset) {
            m_builder.leaveOut(Text::tr("materials that are missing or of an unknown kind"));
        }
    }
    if (found->second.empty()) {
        return m_plain;
    }
    if (index >= found->second.size()) {
        giveUp(Text::tr("a colour or material index is out of range"));
    }
    return found->second[index];
}

ThreeMfProperties::Group ThreeMfProperties::readGroup(const XmlElement& group) {
    const Material* shared = m_white;
    if (group.name == "texture2dgroup") {
        Material textured = *m_white;
        textured.texture(Slot::Color) = textureOf(group);
        const bool isFound = !textured.texture(Slot::Color).picture.isNull();
        shared = isFound ? &m_materials.emplace_back(textured) : m_plain.material;
    }
    Group properties;
    for (const XmlElement& item : group.children) {
        if (item.name == "base") {
            properties.push_back(readBase(group, item, properties.size()));
        } else if (item.name == "color") {
            properties.push_back({shared, glm::vec3(threeMfColorOf(item.attribute("color")))});
        } else if (item.name == "tex2coord") {
            const glm::vec2 uv(item.numberAttribute("u", 0), item.numberAttribute("v", 0));
            properties.push_back({.material = shared, .uv = uv});
        } else if (item.name == "composite" && group.name == "compositematerials") {
            properties.push_back(readComposite(group, item));
        } else if (item.name == "multi" && group.name == "multiproperties") {
            properties.push_back(readLayers(group, item));
        }
    }
    return properties;
}

ThreeMfProperty ThreeMfProperties::readBase(const XmlElement& group, const XmlElement& base, size_t index) {
    Material material = *m_plain.material;
    material.name = base.attribute("name").left(maxTextLength);
    if (const QString color = base.attribute("displaycolor"); !color.isEmpty()) {
        material.color = threeMfColorOf(color);
    }
    material.alphaMode = material.color.a < 1 ? AlphaMode::Blend : AlphaMode::Opaque;
    const XmlElement* display =
        m_part.resource(group.indexAttribute("displaypropertiesid", ThreeMfTriangle::unset));
    if (display && index < display->children.size() && display->children[index].name == "pbmetallic") {
        const XmlElement& shine = display->children[index];
        material.metallic = clamped(shine.numberAttribute("metallicness", 0), 0, 1);
        material.roughness = clamped(shine.numberAttribute("roughness", 1), 0, 1);
    } else if (display) {
        m_builder.leaveOut(Text::tr("display properties other than metallic and roughness"));
    }
    return {&m_materials.emplace_back(material)};
}

const ThreeMfProperty& ThreeMfProperties::ingredient(const XmlElement& group, double groupId, double index) {
    const auto whole = [](double number) {
        return number >= 0 && number < 4e9 ? quint32(number) : ThreeMfTriangle::unset;
    };
    const XmlElement* other = m_part.resource(whole(groupId));
    if (other && (other->name == group.name || other->name == "multiproperties")) {
        giveUp(Text::tr("its materials form a cycle"));
    }
    return at(whole(groupId), whole(index));
}

ThreeMfProperty ThreeMfProperties::readComposite(const XmlElement& group, const XmlElement& composite) {
    const std::vector<double> indices = threeMfNumbers(group, "matindices");
    std::vector<double> shares = threeMfNumbers(composite, "values");
    shares.resize(indices.size());
    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    glm::vec3 mix(0);
    for (size_t place = 0; place < indices.size(); ++place) {
        const Material& base = *ingredient(group, group.indexAttribute("matid", 0), indices[place]).material;
        mix +=
            glm::vec3(base.color) * float(total > 0 ? shares[place] / total : 1.0 / double(indices.size()));
    }
    return {m_white, mix};
}

/// We have one layer, so it is the top texture, or else the top colour.
ThreeMfProperty ThreeMfProperties::readLayers(const XmlElement& group, const XmlElement& multi) {
    const std::vector<double> groups = threeMfNumbers(group, "pids");
    std::vector<double> indices = threeMfNumbers(multi, "pindices");
    indices.resize(groups.size());
    ThreeMfProperty shown = m_plain;
    for (size_t layer = 0; layer < groups.size(); ++layer) {
        if (const ThreeMfProperty& property = ingredient(group, groups[layer], indices[layer]);
            property.uv || !shown.uv) {
            shown = property;
        }
    }
    if (groups.size() > 1) {
        m_builder.leaveOut(Text::tr("the lower layers of materials"));
    }
    return shown;
}

Texture ThreeMfProperties::textureOf(const XmlElement& group) {
    const XmlElement* source = m_part.resource(group.indexAttribute("texid", ThreeMfTriangle::unset));
    const QString path = source ? source->attribute("path") : group.attribute("texid");
    const ZipEntry* entry = source ? findThreeMfEntry(m_zip, path) : nullptr;
    if (!entry) {
        m_builder.notice(Text::tr("the texture \"%1\" is left out: %2")
                             .arg(path.right(200), Text::tr("the file is missing")));
        return {};
    }
    if (!m_pictures.contains(entry)) {
        m_pictures.emplace(entry, m_builder.addPicture(m_zip.read(*entry), path));
    }
    const Texture texture{.picture = m_pictures.at(entry),
                          .wrapU = threeMfWrapOf(source->attribute("tilestyleu")),
                          .wrapV = threeMfWrapOf(source->attribute("tilestylev")),
                          .isPixelated = source->attribute("filter") == u"nearest"};
    return texture.picture.isNull() ? Texture() : texture;
}

} // namespace diorama
