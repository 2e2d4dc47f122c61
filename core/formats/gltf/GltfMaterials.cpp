#include "core/formats/gltf/GltfMaterials.h"

#include "core/formats/gltf/Carried.h"
#include "core/formats/gltf/GltfExtensions.h"
#include "core/formats/gltf/GltfNumbers.h"
#include "core/geometry/MaterialTextures.h"
#include "core/scene/SourcePath.h"

#include <QFileInfo>
#include <QUrl>

namespace diorama {
namespace {

/// The choice that has this one of OpenGL's numbers.
template <typename Choice, size_t Size>
Choice choiceNumbered(const std::array<int, Size>& numbers, GltfValue number, Choice fallback) {
    const auto* found = std::ranges::find(numbers, number.index());
    return found == numbers.end() ? fallback : Choice(found - numbers.begin());
}

Material factorsOf(GltfValue source) {
    constexpr float huge = 1e9F;
    const GltfValue surface = source["pbrMetallicRoughness"];
    const double strength = source.extension("KHR_materials_emissive_strength")["emissiveStrength"].number(1);
    const std::string_view mode = source["alphaMode"].view();
    const AlphaMode unlessMasked = mode == "BLEND" ? AlphaMode::Blend : AlphaMode::Opaque;
    return {
        .name = source["name"].text().left(maxTextLength),
        .color = glm::clamp(surface["baseColorFactor"].vector(glm::vec4(1)), 0.0F, 1.0F),
        .metallic = clamped(surface["metallicFactor"].number(1), 0, 1),
        .roughness = clamped(surface["roughnessFactor"].number(1), 0, 1),
        .emission = glm::clamp(source["emissiveFactor"].vector(glm::vec3(0)), 0.0F, huge) *
                    clamped(strength, 0, huge),
        .normalScale = clamped(source["normalTexture"]["scale"].number(1), -huge, huge),
        .occlusionStrength = clamped(source["occlusionTexture"]["strength"].number(1), 0, 1),
        .alphaMode = mode == "MASK" ? AlphaMode::Mask : unlessMasked,
        .alphaCutoff = clamped(source["alphaCutoff"].number(0.5), 0, huge),
        .isDoubleSided = source["doubleSided"].flag(),
        .isUnlit = bool(source.extension("KHR_materials_unlit")),
        .transmission =
            clamped(source.extension(transmissionExtension)["transmissionFactor"].number(0), 0, 1),
    };
}

/// An image that has no name goes by that of its file, as it does in Blender.
QString nameOfImage(GltfValue image) {
    QString name = nameWithoutFolders(image["name"].text());
    if (const std::string_view uri = image["uri"].view(); name.isEmpty() && !uri.starts_with("data:")) {
        const QString path = QUrl::fromPercentEncoding(QByteArrayView(uri).toByteArray());
        name = QFileInfo(QString(path).replace(u'\\', u'/')).completeBaseName();
    }
    return name.left(maxTextLength);
}

QByteArray nameAsJson(GltfValue named) {
    const QString name = nameWithoutFolders(named["name"].text()).left(maxTextLength);
    return name.isEmpty() ? QByteArray() : JsonWriter().text(name).bytes();
}

void readSampler(GltfValue sampler, Texture& texture, PackageBuilder& builder) {
    texture.wrapU = choiceNumbered(gl::wraps, sampler["wrapS"], Wrap::Repeat);
    texture.wrapV = choiceNumbered(gl::wraps, sampler["wrapT"], Wrap::Repeat);
    texture.isPixelated = sampler["magFilter"].index() == gl::nearest;
    texture.minFilter = choiceNumbered(gl::minFilters, sampler["minFilter"], texture.minFilter);
    carry(texture.carried, "samplerName", nameAsJson(sampler), builder);
    carry(texture.carried, "samplerExtras", sampler["extras"].json(), builder);
}

} // namespace

AssetName GltfMaterials::picture(int image) {
    if (!m_pictures.contains(image)) {
        const GltfValue source = m_file.item("images", image);
        const QString name = source["name"].text();
        const QString label = name.isEmpty() ? Text::tr("image %1").arg(image) : name;
        const std::string_view uri = source["uri"].view();
        const int view = source["bufferView"].index();
        const QByteArrayView viewed = view == -1 ? QByteArrayView() : m_file.view(view);
        const std::optional<QByteArray> inside = uri.empty() ? viewed.toByteArray() : bytesInUri(uri);
        m_pictures.insert(image, inside ? m_builder.addPicture(*inside, label)
                                        : m_builder.addPictureFile(toQString(uri)));
    }
    return m_pictures.value(image);
}

int GltfMaterials::imageOf(GltfValue texture) {
    // With neither of these it has only a picture such as KTX, whose extension the notice names.
    for (const GltfValue& holder : {texture.extension("EXT_texture_webp"), texture}) {
        if (const int image = holder["source"].index(); image != -1 && !picture(image).isNull()) {
            return image;
        }
    }
    return -1;
}

Texture GltfMaterials::readTexture(GltfValue info, Read& read) {
    const int index = info["index"].index();
    const GltfValue source = index == -1 ? GltfValue() : m_file.item("textures", index);
    const int image = imageOf(source);
    const GltfValue transform = info.extension("KHR_texture_transform");
    // Some versions of Blender write -1 for a set that they could not find.
    const int uvSet = std::max((transform["texCoord"] ? transform : info)["texCoord"].index(), 0);
    Texture texture{.usesSecondUvs = uvSet > 0,
                    .offset = transform["offset"].vector(glm::vec2(0)),
                    .scale = transform["scale"].vector(glm::vec2(1)),
                    .rotation = clamped(transform["rotation"].number(0), -1e9F, 1e9F)};
    if (image == -1) {
        if (transform && uvSet == 0 && !read.lostTransform) {
            read.lostTransform = texture.matrix();
        }
        return {};
    }
    read.secondUvSet = read.secondUvSet == 0 ? uvSet : read.secondUvSet;
    if (uvSet > 0 && uvSet != read.secondUvSet) {
        m_builder.leaveOut(Text::tr("textures on a third set of coordinates"));
        return {};
    }
    if (const int sampler = source["sampler"].index(); sampler != -1) {
        readSampler(m_file.item("samplers", sampler), texture, m_builder);
    }
    texture.picture = picture(image);
    texture.pictureName = nameOfImage(m_file.item("images", image));
    carry(texture.carried, "extras", info["extras"].json(), m_builder);
    carry(texture.carried, "textureName", nameAsJson(source), m_builder);
    carry(texture.carried, "textureExtras", source["extras"].json(), m_builder);
    carry(texture.carried, "imageExtras", m_file.item("images", image)["extras"].json(), m_builder);
    return texture;
}

void GltfMaterials::readSpecularGlossiness(GltfValue extension, Read& read) {
    // Older files have their colours only here, and would otherwise come in as white metal.
    read.material.color = glm::clamp(extension["diffuseFactor"].vector(glm::vec4(1)), 0.0F, 1.0F);
    read.material.metallic = 0;
    read.material.roughness = clamped(1 - extension["glossinessFactor"].number(1), 0.4F, 1);
    read.material.texture(Slot::Color) = readTexture(extension["diffuseTexture"], read);
}

void GltfMaterials::carryExtensions(GltfValue source, Read& read) {
    Material& material = read.material;
    for (const GltfValue& extension : source["extensions"].members()) {
        if (!isCarriedExtension(extension.name())) {
            continue;
        }
        JsonWriter out;
        out.beginObject();
        for (const GltfValue& member : extension.members()) {
            if (member.name() == "extensions" || member.name() == "transmissionFactor") {
                continue;
            }
            if (!member.name().ends_with("Texture")) {
                out.name(member.name()).raw(member.json());
            } else if (Texture texture = readTexture(member, read); !texture.picture.isNull()) {
                carry(texture.carried, "scale", member["scale"].json(), m_builder);
                out.name(member.name()).count(material.carriedTextures.size());
                material.carriedTextures.append(texture);
            }
        }
        carry(material.carried, toQString(extension.name()), out.endObject().bytes(), m_builder);
    }
}

GltfMaterials::Read GltfMaterials::read(int index) {
    if (m_materials.contains(index)) {
        return m_materials.value(index);
    }
    const GltfValue source = m_file.item("materials", index);
    const GltfValue surface = source["pbrMetallicRoughness"];
    Read read{factorsOf(source)};
    Material& material = read.material;
    material.texture(Slot::Color) = readTexture(surface["baseColorTexture"], read);
    material.texture(Slot::Normal) = readTexture(source["normalTexture"], read);
    material.texture(Slot::MetallicRoughness) = readTexture(surface["metallicRoughnessTexture"], read);
    material.texture(Slot::Emission) = readTexture(source["emissiveTexture"], read);
    material.texture(Slot::Occlusion) = readTexture(source["occlusionTexture"], read);
    if (const GltfValue older = source.extension("KHR_materials_pbrSpecularGlossiness");
        older && surface.members().isEmpty()) {
        readSpecularGlossiness(older, read);
    }
    // Without its picture, which says where it glows, it would glow all over.
    if (source["emissiveTexture"] && material.texture(Slot::Emission).picture.isNull()) {
        material.emission = glm::vec3(0);
    }
    carryExtensions(source, read);
    forEachTexture(material, [&](const Texture& texture) {
        read.lostTransform = texture.usesSecondUvs ? read.lostTransform : std::nullopt;
    });
    carry(material.carried, "extras", source["extras"].json(), m_builder);
    carry(material.carried, "surfaceExtras", surface["extras"].json(), m_builder);
    return *m_materials.insert(index, read);
}

} // namespace diorama
