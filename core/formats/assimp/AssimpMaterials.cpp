#include "core/base/Text.h"
#include "core/formats/ReferencedFiles.h"
#include "core/formats/assimp/AssimpParts.h"

#include <assimp/scene.h>

namespace diorama {
namespace {

/// Assimp's keys are three arguments.
float materialNumber(const aiMaterial& source, const char* key, unsigned type, unsigned index, float usual) {
    source.Get(key, type, index, usual);
    return usual;
}

glm::vec3 materialColor(const aiMaterial& source, const char* key, unsigned type, unsigned index,
                        glm::vec3 usual) {
    aiColor3D color(usual.r, usual.g, usual.b);
    source.Get(key, type, index, color);
    return {clamped(color.r, 0, 1), clamped(color.g, 0, 1), clamped(color.b, 0, 1)};
}

float roughnessOf(const aiMaterial& source, float usual) {
    // Assimp gives every MTL material a roughness of 0 or 1 unless the file has one.
    if (const float stated = materialNumber(source, AI_MATKEY_ROUGHNESS_FACTOR, 1);
        stated > 0 && stated < 1) {
        return stated;
    }
    // The roughness whose highlight is as wide as Phong's with this exponent.
    const float exponent = materialNumber(source, AI_MATKEY_SHININESS, 0);
    return exponent > 0 ? std::pow(2 / (exponent + 2), 0.25F) : usual;
}

Texture textureOf(const aiScene& scene, const aiMaterial& source, aiTextureType type,
                  PackageBuilder& builder) {
    aiString path;
    std::array modes{aiTextureMapMode_Wrap, aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
    if (source.GetTexture(type, 0, &path, nullptr, nullptr, nullptr, nullptr, modes.data()) != AI_SUCCESS) {
        return {};
    }
    const auto wrap = [](aiTextureMapMode mode) {
        return mode == aiTextureMapMode_Clamp ? Wrap::Clamp : Wrap::Repeat;
    };
    Texture texture{.wrapU = wrap(modes[0]), .wrapV = wrap(modes[1])};
    const QString reference = textFromFile(path.C_Str());
    // With no height, its width is the size of a picture file.
    const aiTexture* inside = scene.GetEmbeddedTexture(path.C_Str());
    texture.picture =
        inside && inside->mHeight == 0
            ? builder.addPicture({reinterpret_cast<const char*>(inside->pcData), inside->mWidth}, reference)
            : builder.addPictureFile(reference);
    if (aiUVTransform moved; source.Get(AI_MATKEY_UVTRANSFORM(type, 0), moved) == AI_SUCCESS) {
        texture.scale = {moved.mScaling.x, moved.mScaling.y};
        texture.offset = {moved.mTranslation.x, 1 - moved.mScaling.y - moved.mTranslation.y};
    }
    return texture.picture.isNull() ? Texture() : texture;
}

} // namespace

Material readAssimpMaterial(const aiScene& scene, const aiMaterial& source, const StoredPart& part,
                            PackageBuilder& builder) {
    Material material = plainMaterial(part);
    const QString name = textFromFile(source.GetName().C_Str()).left(maxTextLength);
    if (!name.isEmpty() && name != QLatin1String(AI_DEFAULT_MATERIAL_NAME)) {
        material.name = name;
        // Exporters mean an opacity of 0 as "not given" far more often than as invisible.
        const float opacity = clamped(materialNumber(source, AI_MATKEY_OPACITY, 1), 0, 1);
        material.color = {materialColor(source, AI_MATKEY_COLOR_DIFFUSE, material.color),
                          opacity > 0 ? opacity : 1};
        material.emission = materialColor(source, AI_MATKEY_COLOR_EMISSIVE, material.emission);
        material.metallic = clamped(materialNumber(source, AI_MATKEY_METALLIC_FACTOR, 0), 0, 1);
        material.roughness = roughnessOf(source, material.roughness);
    }
    material.texture(Slot::Color) = textureOf(scene, source, aiTextureType_DIFFUSE, builder);
    material.texture(Slot::Normal) = textureOf(scene, source, aiTextureType_NORMALS, builder);
    material.texture(Slot::Emission) = textureOf(scene, source, aiTextureType_EMISSIVE, builder);
    // In these formats a picture or vertex colours take the place of the colour.
    if (!material.texture(Slot::Color).picture.isNull() || !part.colors.empty()) {
        material.color = {1, 1, 1, material.color.a};
    }
    if (!material.texture(Slot::Emission).picture.isNull()) {
        material.emission = glm::vec3(1);
    }
    if (material.color.a < 1) {
        material.alphaMode = AlphaMode::Blend;
    } else if (source.GetTextureCount(aiTextureType_OPACITY) > 0) {
        material.alphaMode = AlphaMode::Mask;
    }
    for (aiTextureType type :
         {aiTextureType_SPECULAR, aiTextureType_HEIGHT, aiTextureType_SHININESS, aiTextureType_DISPLACEMENT,
          aiTextureType_METALNESS, aiTextureType_DIFFUSE_ROUGHNESS}) {
        if (source.GetTextureCount(type) > 0) {
            builder.leaveOut(Text::tr("textures other than colour, normal and emission"));
        }
    }
    return material;
}

} // namespace diorama
