// The materials, colours and textures of a 3MF part. The format calls them properties, and lists them in
// groups.
#pragma once

#include "core/formats/PackageBuilder.h"
#include "core/formats/threemf/ThreeMfPart.h"

#include <deque>

namespace diorama {

/// What one property gives to a corner of a triangle.
struct ThreeMfProperty {
    /// Properties that differ only in colour or texture coordinates share it.
    const Material* material = nullptr;
    /// Linear.
    std::optional<glm::vec3> color;
    std::optional<glm::vec2> uv;
};

class ThreeMfProperties {
public:
    ThreeMfProperties(const ZipArchive& zip, const ThreeMfPart& part, PackageBuilder& builder);

    /// A group that is unset, missing or of an unknown kind gives the plain material.
    const ThreeMfProperty& at(quint32 groupId, quint32 index);

private:
    using Group = std::vector<ThreeMfProperty>;

    Group readGroup(const XmlElement& group);
    ThreeMfProperty readBase(const XmlElement& group, const XmlElement& base, size_t index);
    ThreeMfProperty readComposite(const XmlElement& group, const XmlElement& composite);
    ThreeMfProperty readLayers(const XmlElement& group, const XmlElement& multi);
    /// For a group that is made of others, which may not be made of others in turn.
    const ThreeMfProperty& ingredient(const XmlElement& group, double groupId, double index);
    Texture textureOf(const XmlElement& group);

    const ZipArchive& m_zip;
    const ThreeMfPart& m_part;
    PackageBuilder& m_builder;
    std::deque<Material> m_materials;
    ThreeMfProperty m_plain;
    const Material* m_white;
    std::map<quint32, Group> m_groups;
    std::map<const ZipEntry*, AssetName> m_pictures;
};

} // namespace diorama
