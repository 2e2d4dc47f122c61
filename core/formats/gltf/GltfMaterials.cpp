#include "core/formats/gltf/GltfMaterials.h"

#include "core/base/Json.h"

namespace diorama {
namespace {

Wrap wrapOfSampler(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) {
        return Wrap::Clamp;
    }
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::Mirror : Wrap::Repeat;
}

Material factorsOf(const tinygltf::Material& source) {
    constexpr float huge = 1e9F;
    const tinygltf::PbrMetallicRoughness& surface = source.pbrMetallicRoughness;
    const double strength =
        numberOf(extensionOf(source.extensions, "KHR_materials_emissive_strength"), "emissiveStrength", 1);
    const AlphaMode unlessMasked = source.alphaMode == "BLEND" ? AlphaMode::Blend : AlphaMode::Opaque;
    return {
        .name = toQString(source.name).left(maxTextLength),
        .color = glm::clamp(vectorOf(surface.baseColorFactor, glm::vec4(1)), 0.0F, 1.0F),
        .metallic = clamped(surface.metallicFactor, 0, 1),
        .roughness = clamped(surface.roughnessFactor, 0, 1),
        .emission = glm::clamp(vectorOf(source.emissiveFactor, glm::vec3(0)), 0.0F, huge) *
                    clamped(strength, 0, huge),
        .normalScale = clamped(source.normalTexture.scale, -huge, huge),
        .occlusionStrength = clamped(source.occlusionTexture.strength, 0, 1),
        .alphaMode = source.alphaMode == "MASK" ? AlphaMode::Mask : unlessMasked,
        .alphaCutoff = clamped(source.alphaCutoff, 0, huge),
        .isDoubleSided = source.doubleSided,
        .isUnlit = source.extensions.contains("KHR_materials_unlit"),
    };
}

} // namespace

AssetName GltfMaterials::picture(int image) {
    if (m_pictures.contains(image)) {
        return m_pictures.value(image);
    }
    const tinygltf::Image& source = itemOf(m_model.images, image, "images");
    const QString label = source.name.empty() ? Text::tr("image %1").arg(image) : toQString(source.name);
    const QByteArrayView inside =
        source.bufferView == -1 ? QByteArrayView(source.image) : bytesOfView(m_model, source.bufferView);
    AssetName& name = m_pictures[image];
    if (source.uri.starts_with("data:")) {
        const std::string digits = source.uri.substr(source.uri.find(',') + 1);
        name = m_builder.addPicture(QByteArray::fromBase64(QByteArray::fromStdString(digits)), label);
    } else {
        name = source.uri.empty() ? m_builder.addPicture(inside.toByteArray(), label)
                                  : m_builder.addPictureFile(toQString(source.uri));
    }
    return name;
}

template <typename Info>
void GltfMaterials::readTexture(const Info& info, Slot slot, Read& read) {
    if (info.index == -1) {
        return;
    }
    // With no source it has only WebP or KTX, whose extension the notice names.
    const tinygltf::Texture& source = itemOf(m_model.textures, info.index, "textures");
    const AssetName name = source.source == -1 ? AssetName() : picture(source.source);
    if (name.isNull()) {
        return;
    }
    const tinygltf::Sampler sampler =
        source.sampler == -1 ? tinygltf::Sampler() : itemOf(m_model.samplers, source.sampler, "samplers");
    const tinygltf::Value& transform = extensionOf(info.extensions, "KHR_texture_transform");
    const auto uvSet = int(clamped(numberOf(transform, "texCoord", info.texCoord), 0, 99));
    if (uvSet > 0 && std::ranges::none_of(read.material.textures, &Texture::usesSecondUvs)) {
        read.secondUvSet = uvSet;
    }
    if (uvSet > 0 && uvSet != read.secondUvSet) {
        m_builder.leaveOut(Text::tr("textures on a third set of coordinates"));
        return;
    }
    read.material.texture(slot) = {.picture = name,
                                   .usesSecondUvs = uvSet > 0,
                                   .wrapU = wrapOfSampler(sampler.wrapS),
                                   .wrapV = wrapOfSampler(sampler.wrapT),
                                   .isPixelated = sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST,
                                   .offset = vectorOf(numbersOf(transform, "offset"), glm::vec2(0)),
                                   .scale = vectorOf(numbersOf(transform, "scale"), glm::vec2(1)),
                                   .rotation = float(numberOf(transform, "rotation", 0))};
}

void GltfMaterials::readSpecularGlossiness(const tinygltf::Value& extension, Read& read) {
    // Older files have their colours only here, and would otherwise come in as white metal.
    read.material.color =
        glm::clamp(vectorOf(numbersOf(extension, "diffuseFactor"), glm::vec4(1)), 0.0F, 1.0F);
    read.material.metallic = 0;
    read.material.roughness = clamped(1 - numberOf(extension, "glossinessFactor", 1), 0.4F, 1);
    const tinygltf::Value& diffuse = memberOf(extension, "diffuseTexture");
    tinygltf::TextureInfo info;
    info.index = int(clamped(numberOf(diffuse, "index", -1), -1, 1e9F));
    info.texCoord = int(clamped(numberOf(diffuse, "texCoord", 0), 0, 99));
    info.extensions = memberOf(diffuse, "extensions").Get<tinygltf::Value::Object>();
    readTexture(info, Slot::Color, read);
}

GltfMaterials::Read GltfMaterials::read(int index) {
    const tinygltf::Material& source = itemOf(m_model.materials, index, "materials");
    Read read{factorsOf(source)};
    readTexture(source.pbrMetallicRoughness.baseColorTexture, Slot::Color, read);
    readTexture(source.normalTexture, Slot::Normal, read);
    readTexture(source.pbrMetallicRoughness.metallicRoughnessTexture, Slot::MetallicRoughness, read);
    readTexture(source.emissiveTexture, Slot::Emission, read);
    readTexture(source.occlusionTexture, Slot::Occlusion, read);
    const tinygltf::Value& older = extensionOf(source.extensions, "KHR_materials_pbrSpecularGlossiness");
    if (older.IsObject() && source.values.empty()) {
        readSpecularGlossiness(older, read);
    }
    // Without its picture, which says where it glows, it would glow all over.
    if (source.emissiveTexture.index != -1 && read.material.texture(Slot::Emission).picture.isNull()) {
        read.material.emission = glm::vec3(0);
    }
    return read;
}

} // namespace diorama
