// Gathers the geometries that one COLLADA node shows into one mesh.
#pragma once

#include "core/formats/dae/DaeMaterials.h"
#include "core/formats/parsed/ParsedMesh.h"

namespace diorama {

class DaeMesh {
public:
    DaeMesh(DaeDocument& document, DaeMaterials& materials, PackageBuilder& builder)
        : m_document(document), m_library(materials), m_builder(builder) {}

    /// `instance` is the element that binds the geometry's materials.
    void add(const XmlElement& geometry, const XmlElement& instance);
    ParsedMesh finish();

private:
    /// One attribute of a list of faces.
    struct Input {
        /// Of its index, among those of one corner.
        size_t offset = 0;
        /// Where its values begin in the mesh's list, and how many there are.
        quint32 first = 0;
        size_t count = 0;
        QString set;

        /// In the mesh's list. It is `noIndex` for one that is negative, and it gives up on one that is too
        /// high.
        quint32 indexIn(qint32 stated) const;
    };

    /// How to read the indices of a list of faces.
    struct Layout {
        size_t indicesPerCorner = 1;
        Input position;
        Input normal;
        Input color;
        std::vector<Input> uvSets;
        std::array<size_t, 2> keptUvSets{0, 1};
        quint32 material = noIndex;
    };

    Layout layoutOf(const XmlElement& faces, const XmlElement& vertices);
    void addInput(Layout& layout, const XmlElement& input, size_t offset);
    void bindMaterial(Layout& layout, const XmlElement& binding, bool isDoubleSided);
    void addFaces(const XmlElement& faces, const Layout& layout);
    void addListedFaces(const XmlElement& faces, const Layout& layout);
    void addFaceWithHoles(const XmlElement& face, const Layout& layout);
    void addFace(const Layout& layout, std::span<const qint32> indices, std::span<const size_t> corners);

    DaeDocument& m_document;
    DaeMaterials& m_library;
    PackageBuilder& m_builder;
    ParsedMesh m_mesh;
    /// From the space of the geometry that is being added, to the file's.
    glm::dmat3 m_conversion{1};
    /// Where each source's values begin in the mesh's list for that semantic.
    std::map<std::pair<const DaeRows*, QString>, quint32> m_firsts;
};

} // namespace diorama
