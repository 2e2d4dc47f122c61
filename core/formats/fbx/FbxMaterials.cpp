#include "core/formats/fbx/FbxMaterials.h"

#include "core/base/Text.h"
#include "core/formats/ReferencedFiles.h"
#include "core/formats/fbx/FbxShading.h"

#include <glm/trigonometric.hpp>

namespace diorama {
namespace {

/// Of a texture or of its `Video`: the path from the model's folder, and the full one, as far as it has them.
QStringList fbxFileNamesOf(const FbxObject& object) {
    QStringList names;
    for (const std::string_view field : {"RelativeFilename", "FileName", "Filename"}) {
        if (const std::string_view name = object.record[field].text(); !name.empty()) {
            names.append(textFromFbx(name));
        }
    }
    return names;
}

/// A text file has it as pieces of Base64, of which any may be padded.
QByteArray embeddedFbxPicture(const FbxRecord& content) {
    QByteArray bytes;
    QByteArray encoded;
    for (const std::string_view piece : content.texts()) {
        (content.isBinary ? bytes : encoded).append(piece);
        if (piece.ends_with('=')) {
            bytes += QByteArray::fromBase64(std::exchange(encoded, {}));
        }
    }
    return bytes + QByteArray::fromBase64(encoded);
}

/// A texture may be made of others, as layers or a node for normals are. This is the first that has a file.
const FbxObject* fbxFileTextureIn(const FbxObject& top) {
    constexpr size_t mostSearched = 64;
    std::vector<const FbxObject*> textures{&top};
    for (size_t place = 0; place < std::min(textures.size(), mostSearched); ++place) {
        const FbxObject* texture = textures[place];
        if (!fbxFileNamesOf(*texture).isEmpty() || texture->sourceOf("Video")) {
            return texture;
        }
        for (const FbxObject::Link& link : texture->sources) {
            if (link.object->record.name.ends_with("Texture")) {
                textures.push_back(link.object);
            }
        }
    }
    return nullptr;
}

Texture fbxPlacementOf(const FbxObject& texture, bool isFromBlender) {
    const FbxProperties& properties = texture.properties;
    // Older programs write only the records, and newer ones leave those at their defaults.
    const auto pair = [&](std::string_view property, std::string_view record, double usual) {
        const FbxRecord& older = texture.record[record];
        const glm::dvec2 stated = properties.vector(property, glm::dvec3(usual));
        return stated != glm::dvec2(usual)
                   ? stated
                   : glm::dvec2(older.number(0).value_or(usual), older.number(1).value_or(usual));
    };
    const double angle = properties.vector("Rotation", glm::dvec3(0)).z;
    Texture placement = placementFromUvTransform(pair("Scaling", "ModelUVScaling", 1),
                                                 isFromBlender ? angle : glm::radians(angle),
                                                 pair("Translation", "ModelUVTranslation", 0));
    placement.wrapU = properties.number("WrapModeU", 0) == 0 ? Wrap::Repeat : Wrap::Clamp;
    placement.wrapV = properties.number("WrapModeV", 0) == 0 ? Wrap::Repeat : Wrap::Clamp;
    return placement;
}

} // namespace

FbxMaterials::FbxMaterials(const FbxDocument& document, PackageBuilder& builder)
    : m_document(document), m_builder(builder), m_combiner(builder) {
    for (const FbxObject& object : document.objects()) {
        if (object.record.name == "Video" && !object.record["Content"].texts().empty()) {
            for (const QString& name : fbxFileNamesOf(object)) {
                m_embedded.insert(name, &object.record["Content"]);
            }
        }
    }
}

const MappedMaterial& FbxMaterials::read(const FbxObject* source, const FbxObject* facesTexture) {
    const auto [found, isNew] = m_materials.try_emplace({source, facesTexture});
    if (isNew) {
        Material material = source ? shadingOf(*source, m_document.isFromBlender()) : plainMaterial({});
        MaterialMaps maps = source ? mapsOf(*source) : MaterialMaps();
        if (facesTexture && !maps.color) {
            maps.color = mapOf(*facesTexture);
        }
        if (maps.emission) {
            material.emission = glm::vec3(emissionWeightOf(source->properties));
        }
        // Maya gives a transparency that has a map the grey of an unset colour.
        if (maps.opacity) {
            material.color.a = 1;
        }
        found->second = m_combiner.withMaps(material, maps);
    }
    return found->second;
}

MaterialMaps FbxMaterials::mapsOf(const FbxObject& material) {
    MaterialMaps maps;
    std::vector<const FbxObject*> shown;
    for (const auto& [map, texture, isInverted] : mapUsesOf(material, m_document.isFromBlender())) {
        if (map && !(maps.*map)) {
            maps.*map = mapOf(*texture);
            (maps.*map).isInverted = isInverted;
            shown.push_back(texture);
        } else if (!map && std::ranges::count(shown, texture) == 0) {
            m_builder.leaveOut(Text::tr("specular and other maps"));
        }
    }
    // Stingray takes the opacity from the colour map, and places all of its maps alike.
    const FbxProperties& properties = material.properties;
    if (properties.number("Maya|use_opacity_map", 0) != 0) {
        maps.opacity = maps.color;
    }
    const Texture placement = placementFromUvTransform(properties.vector("Maya|uv_scale", glm::dvec3(1)), 0,
                                                       properties.vector("Maya|uv_offset", glm::dvec3(0)));
    for (MaterialMap* map :
         {&maps.color, &maps.normal, &maps.metallic, &maps.roughness, &maps.emission, &maps.occlusion}) {
        map->placement = placement == Texture() ? map->placement : placement;
    }
    return maps;
}

MaterialMap FbxMaterials::mapOf(const FbxObject& top) {
    const FbxObject* texture = fbxFileTextureIn(top);
    if (!texture || top.sourcesOf("Texture").size() > 1) {
        m_builder.leaveOut(Text::tr("procedural textures and upper layers of textures"));
    }
    if (!texture) {
        return {};
    }
    return {.picture = pictureOf(*texture),
            .placement = fbxPlacementOf(*texture, m_document.isFromBlender()),
            .uvSet = textFromFbx(texture->properties.text("UVSet")),
            .isNamed = true};
}

QByteArray FbxMaterials::pictureOf(const FbxObject& texture) {
    const FbxObject* video = texture.sourceOf("Video");
    const QStringList names = fbxFileNamesOf(texture) + (video ? fbxFileNamesOf(*video) : QStringList());
    const QString label = names.value(0, texture.name);
    const FbxRecord* content =
        video && !video->record["Content"].texts().empty() ? &video->record["Content"] : nullptr;
    for (const QString& name : names) {
        content = content ? content : m_embedded.value(name);
    }
    const auto [found, isNew] = m_pictures.try_emplace({content, content ? QString() : names.join(u'\n')});
    if (isNew && content) {
        found->second = m_builder.storablePicture(embeddedFbxPicture(*content), label, suffixOf(label));
    } else if (isNew && !names.isEmpty()) {
        const auto isThere = [&](const QString& name) {
            return findCompanion(m_builder.path(), name, m_builder.options().packFolder).has_value();
        };
        const auto there = std::ranges::find_if(names, isThere);
        found->second = m_builder.readPictureFile(there == names.end() ? label : *there, m_builder.path());
    }
    return found->second;
}

} // namespace diorama
