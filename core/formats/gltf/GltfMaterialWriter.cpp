#include "core/formats/gltf/GltfMaterialWriter.h"

#include "core/assets/PictureBlob.h"
#include "core/formats/gltf/Carried.h"
#include "core/formats/gltf/GltfExtensions.h"
#include "core/formats/gltf/GltfNumbers.h"

namespace diorama {

int GltfMaterialWriter::viewOf(const AssetName& picture) {
    if (!m_views.contains(picture)) {
        const QByteArray bytes = m_package.picture(picture);
        m_views.insert(picture, bytes.isEmpty() ? -1 : m_document.addBytes(bytes, 0));
        if (pictureFormatOf(bytes) == PictureFormat::Jpeg) {
            m_jpegs.insert(picture);
        }
    }
    return m_views.value(picture);
}

int GltfMaterialWriter::imageOf(const Texture& texture) {
    JsonWriter out = GltfDocument::object();
    if (!texture.pictureName.isEmpty()) {
        out.name("name").text(texture.pictureName);
    }
    out.name("bufferView").count(viewOf(texture.picture));
    out.name("mimeType").utf8(m_jpegs.contains(texture.picture) ? "image/jpeg" : "image/png");
    writeCarried(out, "extras", texture.carried, "imageExtras");
    return m_document.add("images", out);
}

int GltfMaterialWriter::textureOf(const Texture& texture) {
    JsonWriter sampler = GltfDocument::object();
    sampler.name("magFilter").count(texture.isPixelated ? gl::nearest : gl::linear);
    sampler.name("minFilter").count(gl::minFilters[size_t(texture.minFilter)]);
    sampler.name("wrapS").count(gl::wraps[size_t(texture.wrapU)]);
    sampler.name("wrapT").count(gl::wraps[size_t(texture.wrapV)]);
    writeCarried(sampler, "name", texture.carried, "samplerName");
    writeCarried(sampler, "extras", texture.carried, "samplerExtras");
    JsonWriter out = GltfDocument::object();
    out.name("source").count(imageOf(texture)).name("sampler").count(m_document.add("samplers", sampler));
    writeCarried(out, "name", texture.carried, "textureName");
    writeCarried(out, "extras", texture.carried, "textureExtras");
    return m_document.add("textures", out);
}

bool GltfMaterialWriter::beginTexture(JsonWriter& out, std::string_view name, const Texture& texture) {
    if (viewOf(texture.picture) == -1) {
        return false;
    }
    out.name(name).beginObject().name("index").count(textureOf(texture));
    if (texture.usesSecondUvs) {
        out.name("texCoord").count(1);
    }
    if (texture.matrix() != glm::mat3(1)) {
        m_document.extension(out.name("extensions").beginObject(), "KHR_texture_transform").beginObject();
        out.name("offset").numbers({&texture.offset.x, 2}).name("scale").numbers({&texture.scale.x, 2});
        out.name("rotation").number(texture.rotation).endObject().endObject();
    }
    writeCarried(out, "extras", texture.carried, "extras");
    return true;
}

void GltfMaterialWriter::writeSlot(JsonWriter& out, std::string_view name, const Material& material,
                                   Slot slot) {
    if (!beginTexture(out, name, material.texture(slot))) {
        return;
    }
    if (slot == Slot::Normal) {
        out.name("scale").number(material.normalScale);
    } else if (slot == Slot::Occlusion) {
        out.name("strength").number(material.occlusionStrength);
    }
    out.endObject();
}

void GltfMaterialWriter::writeCarriedMembers(JsonWriter& out, const Material& material,
                                             const QString& extension) {
    const Properties members = carriedObject(material.carried, extension);
    for (const auto& [name, value] : members.entries()) {
        if (!name.endsWith(u"Texture")) {
            writeCarried(out, name.toStdString(), members, name);
        } else if (const Texture texture = material.carriedTextures.value(value.toInt());
                   beginTexture(out, name.toStdString(), texture)) {
            writeCarried(out, "scale", texture.carried, "scale");
            out.endObject();
        }
    }
}

void GltfMaterialWriter::writeExtensions(JsonWriter& out, const Material& material, float emissiveStrength) {
    // glTF allows no other extension beside unlit.
    if (material.isUnlit) {
        m_document.extension(out, "KHR_materials_unlit").raw("{}");
        return;
    }
    if (emissiveStrength > 1) {
        m_document.extension(out, "KHR_materials_emissive_strength").beginObject();
        out.name("emissiveStrength").number(emissiveStrength).endObject();
    }
    std::set<std::string> names;
    if (material.transmission > 0) {
        names.emplace(transmissionExtension);
    }
    if (!material.carried.isEmpty()) {
        for (const Properties::Entry& entry : material.carried.entries()) {
            names.insert(entry.name.toStdString());
        }
    }
    for (const std::string& name : names) {
        if (!isCarriedExtension(name)) {
            continue;
        }
        m_document.extension(out, name).beginObject();
        if (name == transmissionExtension) {
            out.name("transmissionFactor").number(material.transmission);
        }
        writeCarriedMembers(out, material, QString::fromStdString(name));
        out.endObject();
    }
}

int GltfMaterialWriter::add(const Material& material) {
    JsonWriter out = GltfDocument::object();
    if (!material.name.isEmpty()) {
        out.name("name").text(m_document.resourceName(material.name));
    }
    out.name("pbrMetallicRoughness").beginObject().name("baseColorFactor").numbers({&material.color.x, 4});
    out.name("metallicFactor").number(material.metallic).name("roughnessFactor").number(material.roughness);
    writeSlot(out, "baseColorTexture", material, Slot::Color);
    writeSlot(out, "metallicRoughnessTexture", material, Slot::MetallicRoughness);
    writeCarried(out, "extras", material.carried, "surfaceExtras");
    out.endObject();
    writeSlot(out, "normalTexture", material, Slot::Normal);
    writeSlot(out, "emissiveTexture", material, Slot::Emission);
    writeSlot(out, "occlusionTexture", material, Slot::Occlusion);

    const float strength = std::max({1.0F, material.emission.r, material.emission.g, material.emission.b});
    if (const glm::vec3 factor = material.emission / strength; factor != glm::vec3(0)) {
        out.name("emissiveFactor").numbers({&factor.x, 3});
    }
    if (material.alphaMode == AlphaMode::Mask) {
        out.name("alphaMode").utf8("MASK").name("alphaCutoff").number(material.alphaCutoff);
    } else if (material.alphaMode == AlphaMode::Blend) {
        out.name("alphaMode").utf8("BLEND");
    }
    out.name("doubleSided").boolean(material.isDoubleSided);
    JsonWriter extensions = GltfDocument::object();
    writeExtensions(extensions, material, strength);
    if (const QByteArray json = extensions.endObject().bytes(); json != "{}") {
        out.name("extensions").raw(json);
    }
    writeCarried(out, "extras", material.carried, "extras");
    return m_document.add("materials", out);
}

} // namespace diorama
