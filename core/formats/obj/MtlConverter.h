// Makes our materials from those of MTL files, and stores their pictures.
#pragma once

#include "core/formats/PackageBuilder.h"
#include "core/formats/obj/MtlFile.h"

namespace diorama {

class MtlConverter {
public:
    explicit MtlConverter(PackageBuilder& builder) : m_builder(builder) {}

    Material convert(const MtlMaterial& source);

private:
    struct MadeTexture {
        Texture texture;
        AlphaMode alphaMode = AlphaMode::Opaque;
    };

    /// Many materials may share one atlas, so a texture is made once for each slot and statements.
    template <typename Make>
    MadeTexture madeOnce(Slot slot, const MtlMap& first, const MtlMap& second, Make make);

    QByteArray pictureOf(const MtlMap& map);
    PlacedPixels pixelsOf(const MtlMap& map);
    Texture store(const QByteArray& picture, Texture placement);
    Texture plainTexture(const MtlMap& map);

    MadeTexture colorWithOpacity(const MtlMap& color, const MtlMap& opacity);
    void setColorTexture(const MtlMaterial& source, Material& material);
    void setNormalTexture(const MtlMaterial& source, Material& material);
    void setMetallicRoughnessTexture(const MtlMaterial& source, Material& material);
    void noticeOtherMaps(const MtlMaterial& source);

    PackageBuilder& m_builder;
    /// Of the MTL file that is being converted.
    QString m_path;
    QHash<std::pair<QString, QString>, QByteArray> m_pictures;
    std::map<std::tuple<QString, Slot, QByteArray, QByteArray>, MadeTexture> m_textures;
};

} // namespace diorama
