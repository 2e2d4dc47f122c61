// The indices and attributes of one primitive of a glTF mesh, whether or not Draco has compressed them.
#pragma once

#include "core/formats/gltf/Accessor.h"

#include <memory>

namespace draco {
class Mesh;
}

namespace diorama {

class GltfPrimitive {
public:
    /// It must have a POSITION, and be made of triangles.
    GltfPrimitive(GltfFile& file, GltfValue source);

    /// Three for each triangle. They count among `usedVertices`.
    std::vector<quint32> takeIndices() { return std::move(m_indices); }
    /// Primitives may share one long list of vertices. These are the places of this one's in it.
    const std::vector<quint32>& usedVertices() const { return m_used; }

    /// These two have an element for each vertex in the long list.
    std::optional<Accessor> attribute(const std::string& name, int leastComponents) const;
    std::optional<Accessor> displacement(qsizetype target, const std::string& name,
                                         int leastComponents) const;

private:
    void readDraco(GltfValue extension);
    void readTriangles();
    std::optional<Accessor> checked(GltfValue accessor, int leastComponents) const;

    GltfFile& m_file;
    GltfValue m_source;
    GltfValue m_dracoAttributes;
    std::shared_ptr<const draco::Mesh> m_draco;
    size_t m_vertexCount = 0;
    std::vector<quint32> m_indices;
    std::vector<quint32> m_used;
};

} // namespace diorama
