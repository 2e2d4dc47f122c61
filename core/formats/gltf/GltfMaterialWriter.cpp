#include "core/formats/gltf/GltfMaterialWriter.h"

#include "core/assets/PictureBlob.h"
#include "core/formats/gltf/TinyGltf.h"

namespace diorama {

int GltfMaterialWriter::imageOf(const AssetName& picture) {
    if (!m_images.contains(picture)) {
        m_images.insert(picture, -1);
        if (const QByteArray bytes = m_package.picture(picture); !bytes.isEmpty()) {
            JsonWriter out = GltfDocument::object();
            out.name("name")
                .text(picture.toString().left(12))
                .name("bufferView")
                .count(m_document.addBytes(bytes, 0));
            out.name("mimeType")
                .utf8(pictureFormatOf(bytes) == PictureFormat::Png ? "image/png" : "image/jpeg");
            m_images.insert(picture, m_document.add("images", out));
        }
    }
    return m_images.value(picture);
}

int GltfMaterialWriter::textureOf(const Texture& texture, int image) {
    constexpr std::array wraps{TINYGLTF_TEXTURE_WRAP_REPEAT, TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE,
                               TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT};
    JsonWriter sampler = GltfDocument::object();
    sampler.name("magFilter")
        .count(texture.isPixelated ? TINYGLTF_TEXTURE_FILTER_NEAREST : TINYGLTF_TEXTURE_FILTER_LINEAR);
    sampler.name("minFilter").count(TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR);
    sampler.name("wrapS")
        .count(wraps[size_t(texture.wrapU)])
        .name("wrapT")
        .count(wraps[size_t(texture.wrapV)]);
    JsonWriter out = GltfDocument::object();
    out.name("source").count(image).name("sampler").count(m_document.add("samplers", sampler));
    return m_document.add("textures", out);
}

void GltfMaterialWriter::writeSlot(JsonWriter& out, std::string_view name, const Material& material,
                                   Slot slot) {
    const Texture& texture = material.texture(slot);
    const int image = imageOf(texture.picture);
    if (image == -1) {
        return;
    }
    out.name(name).beginObject().name("index").count(textureOf(texture, image));
    if (texture.usesSecondUvs) {
        out.name("texCoord").count(1);
    }
    if (slot == Slot::Normal) {
        out.name("scale").number(material.normalScale);
    } else if (slot == Slot::Occlusion) {
        out.name("strength").number(material.occlusionStrength);
    }
    if (texture.matrix() != glm::mat3(1)) {
        m_document.extension(out.name("extensions").beginObject(), "KHR_texture_transform").beginObject();
        out.name("offset").numbers({&texture.offset.x, 2}).name("scale").numbers({&texture.scale.x, 2});
        out.name("rotation").number(texture.rotation).endObject().endObject();
    }
    out.endObject();
}

int GltfMaterialWriter::add(const Material& material) {
    JsonWriter out = GltfDocument::object();
    if (!material.name.isEmpty()) {
        out.name("name").text(material.name);
    }
    out.name("pbrMetallicRoughness").beginObject().name("baseColorFactor").numbers({&material.color.x, 4});
    out.name("metallicFactor").number(material.metallic).name("roughnessFactor").number(material.roughness);
    writeSlot(out, "baseColorTexture", material, Slot::Color);
    writeSlot(out, "metallicRoughnessTexture", material, Slot::MetallicRoughness);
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
    // glTF allows no other extension beside unlit.
    if (material.isUnlit) {
        m_document.extension(out.name("extensions").beginObject(), "KHR_materials_unlit")
            .raw("{}")
            .endObject();
    } else if (strength > 1) {
        m_document.extension(out.name("extensions").beginObject(), "KHR_materials_emissive_strength");
        out.beginObject().name("emissiveStrength").number(strength).endObject().endObject();
    }
    return m_document.add("materials", out);
}

} // namespace diorama
