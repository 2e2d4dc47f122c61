// Makes our materials from those of MTL files, and stores their pictures.
#pragma once

#include "core/formats/MaterialMaps.h"
#include "core/formats/obj/MtlFile.h"

namespace diorama {

class MtlConverter {
public:
    explicit MtlConverter(PackageBuilder& builder) : m_builder(builder), m_combiner(builder) {}

    Material convert(const MtlMaterial& source);

private:
    MaterialMap load(const MtlMaterial& source, const MtlMap& map);
    void noticeOtherMaps(const MtlMaterial& source);

    PackageBuilder& m_builder;
    MapCombiner m_combiner;
    /// By the path of the MTL file, and what that calls the picture.
    QHash<std::pair<QString, QString>, QByteArray> m_pictures;
};

} // namespace diorama
