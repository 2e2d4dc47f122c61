// Makes one material of one set of pictures.
#pragma once

#include "core/formats/TexturePixels.h"
#include "core/formats/pbr/PbrMaterials.h"
#include "core/import/materials/PictureSets.h"

#include <map>

namespace diorama {

class PbrMaterialBuilder {
public:
    PbrMaterialBuilder(const PictureSet& set, const StorePicture& store, QStringList& notices)
        : m_set(set), m_store(store), m_notices(notices) {}

    /// With no key. Nothing if none of its pictures can be read.
    std::optional<Node> build();

private:
    struct Map {
        /// A PNG or a JPEG.
        QByteArray bytes;
        TexturePixels pixels;
    };
    /// Where a grey value is to be found.
    struct Channel {
        MapRole role;
        int index = 0;
        bool isInverted = false;
    };

    /// Null if the set lacks it or, with a notice, if it cannot be read.
    const Map* mapOf(MapRole role);
    std::optional<Channel> firstPresent(std::initializer_list<Channel> channels);
    /// Into the red, green and blue of one picture. Those that are missing are white.
    TexturePixels packed(const std::array<std::optional<Channel>, 3>& channels);
    void setPicture(Field field, const QByteArray& bytes);

    void addColor();
    void addNormals();
    void addSurface();
    void addEmission();

    const PictureSet& m_set;
    const StorePicture& m_store;
    QStringList& m_notices;
    std::map<MapRole, std::optional<Map>> m_maps;
    QSize m_size;
    Node m_material{.kind = Kind::Material};
};

} // namespace diorama
