// One model part of a 3MF package, parsed. Each part has a unit of its own.
#pragma once

#include "core/formats/xml/XmlElement.h"
#include "core/formats/zip/ZipArchive.h"

#include <glm/mat4x4.hpp>

#include <array>
#include <map>

namespace diorama {

struct ThreeMfTriangle {
    static constexpr quint32 unset = std::numeric_limits<quint32>::max();

    std::array<quint32, 3> vertices{unset, unset, unset};
    /// The id of a group of properties, such as colours, and each corner's place in it.
    quint32 group = unset;
    std::array<quint32, 3> properties{unset, unset, unset};
};

struct ThreeMfMesh {
    std::vector<glm::dvec3> vertices;
    std::vector<ThreeMfTriangle> triangles;
};

class ThreeMfPart {
public:
    /// It gives up on a part that is missing or damaged, or that requires an extension which we do not read.
    ThreeMfPart(const ZipArchive& zip, const QString& path);
    Q_DISABLE_COPY_MOVE(ThreeMfPart)

    /// Its lists of vertices and triangles are empty: see `meshOf`.
    const XmlElement& model() const { return m_model; }
    double metresPerUnit() const { return m_unit; }
    /// An object, or a group of properties. Null if there is none.
    const XmlElement* resource(quint32 id) const;
    /// Null for an object that has none.
    const ThreeMfMesh* meshOf(quint32 objectId) const;
    /// Whether a slicer has painted on its triangles, in a code of its own.
    bool isPainted() const { return m_isPainted; }

private:
    bool readList(QXmlStreamReader& reader, const std::vector<XmlElement>& ancestors);
    ThreeMfTriangle readTriangle(const QXmlStreamReader& reader);

    XmlElement m_model;
    double m_unit = 0;
    std::map<quint32, const XmlElement*> m_resources;
    std::map<quint32, ThreeMfMesh> m_meshes;
    bool m_isPainted = false;
};

/// Of a build item or a component.
glm::dmat4 threeMfTransformOf(const XmlElement& reference);

/// By a name as the package spells it, which may have `%20` in it. Null if there is none.
const ZipEntry* findThreeMfEntry(const ZipArchive& zip, const QString& path);

} // namespace diorama
