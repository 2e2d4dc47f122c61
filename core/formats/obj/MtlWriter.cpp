#include "core/formats/obj/MtlWriter.h"

#include "core/assets/MaterialBytes.h"
#include "core/base/Text.h"
#include "core/formats/TexturePixels.h"
#include "core/formats/obj/ObjText.h"

namespace diorama {

const Texture& leadingTextureOf(const ResolvedMaterial& resolved) {
    for (const Texture& texture : resolved.material.textures) {
        if (resolved.key != noKey && !texture.picture.isNull()) {
            return texture;
        }
    }
    return resolved.material.texture(Slot::Color);
}

QByteArray MtlWriter::add(const ResolvedMaterial& resolved) {
    const Material material = asDrawn(resolved.material);
    ByteWriter identity;
    writeMaterial(identity, material);
    QByteArray& name = m_names[identity.view().toByteArray()];
    if (!name.isEmpty()) {
        return name;
    }
    name = newName(resolved);
    m_text += "newmtl " + name + '\n';
    appendLine(m_text, "Kd", {material.color.r, material.color.g, material.color.b});
    appendLine(m_text, "d", {material.alphaMode == AlphaMode::Blend ? material.color.a : 1});
    appendLine(m_text, "Pr", {material.roughness});
    appendLine(m_text, "Pm", {material.metallic});
    if (material.texture(Slot::Emission).picture.isNull()) {
        appendLine(m_text, "Ke", {material.emission.r, material.emission.g, material.emission.b});
    }
    addMap("map_Kd", material.texture(Slot::Color).picture);
    if (resolved.key != noKey) {
        addOtherMaps(material, leadingTextureOf(resolved));
    }
    m_text += '\n';
    return name;
}

QByteArray MtlWriter::newName(const ResolvedMaterial& resolved) {
    const QByteArray word = asObjWord(resolved.material.name.isEmpty() ? "material" : resolved.material.name);
    qsizetype number = m_names.size();
    QByteArray name = resolved.key == noKey ? word + '.' + QByteArray::number(number) : word;
    while (m_takenNames.contains(name)) {
        name = word + '.' + QByteArray::number(number++);
    }
    m_takenNames.insert(name);
    return name;
}

void MtlWriter::addOtherMaps(const Material& material, const Texture& leading) {
    const auto pictureIn = [&](Slot slot) {
        const Texture& texture = material.texture(slot);
        const bool liesAlike =
            texture.usesSecondUvs == leading.usesSecondUvs && texture.matrix() == leading.matrix();
        return liesAlike ? texture.picture : AssetName();
    };
    if (material.alphaMode != AlphaMode::Opaque) {
        addMap("map_d", pictureIn(Slot::Color));
    }
    addMap("map_Bump -bm " + QByteArray::number(material.normalScale), pictureIn(Slot::Normal));
    addGreyMap("map_Pr", pictureIn(Slot::MetallicRoughness), 1, material.roughness);
    addGreyMap("map_Pm", pictureIn(Slot::MetallicRoughness), 2, material.metallic);
    if (const AssetName glow = pictureIn(Slot::Emission);
        !glow.isNull() && material.emission != glm::vec3(0)) {
        appendLine(m_text, "Ke", {material.emission.r, material.emission.g, material.emission.b});
        addMap("map_Ke", glow);
    }
    addGreyMap("map_Ka", pictureIn(Slot::Occlusion), 0, 1);
}

void MtlWriter::addMap(const QByteArray& keyword, const AssetName& picture) {
    if (!picture.isNull()) {
        addFile(keyword, picture, m_package.picture(picture));
    }
}

/// Readers take such a map in place of its factor, and cannot be relied on to pick one channel of it.
void MtlWriter::addGreyMap(const QByteArray& keyword, const AssetName& picture, int channel, float factor) {
    if (picture.isNull() || factor == 0) {
        return;
    }
    const auto [grey, isNew] = m_greyPictures.try_emplace({picture, channel, factor});
    if (const QByteArray bytes = isNew ? m_package.picture(picture) : QByteArray(); !bytes.isEmpty()) {
        if (Result<TexturePixels> pixels = TexturePixels::decode(bytes)) {
            for (glm::u8vec4& value : pixels->values) {
                value = {glm::u8vec3(quint8(std::lround(float(value[channel]) * factor))), 255};
            }
            grey->second = pixels->toPng();
        } else {
            m_package.notice(Text::tr("a texture is left out: %1").arg(pixels.error()));
        }
    }
    addFile(keyword, AssetName::of(grey->second), grey->second);
}

void MtlWriter::addFile(const QByteArray& keyword, const AssetName& name, const QByteArray& bytes) {
    if (!bytes.isEmpty()) {
        const QString stem = m_stem + u'-' + name.toString().left(12);
        m_text += keyword + ' ' + m_files.addPicture(stem, suffixOfBlob(bytes), bytes).toUtf8() + '\n';
    }
}

} // namespace diorama
