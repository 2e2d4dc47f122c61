// Reads COLLADA's materials, as its common profile has them.
#pragma once

#include "core/formats/MaterialMaps.h"
#include "core/formats/dae/DaeDocument.h"

namespace diorama {

class DaeMaterials {
public:
    DaeMaterials(const DaeDocument& document, PackageBuilder& builder)
        : m_document(document), m_builder(builder), m_combiner(builder) {}

    const MappedMaterial& read(const XmlElement& material);

private:
    MappedMaterial convert(const XmlElement& material);
    /// Of an element such as `diffuse`, which holds either a colour or a texture.
    MaterialMap mapOf(const XmlElement& effect, const XmlElement& value);
    QByteArray pictureOf(const XmlElement& image);

    const DaeDocument& m_document;
    PackageBuilder& m_builder;
    MapCombiner m_combiner;
    std::map<const XmlElement*, QByteArray> m_pictures;
    std::map<const XmlElement*, MappedMaterial> m_materials;
};

} // namespace diorama
