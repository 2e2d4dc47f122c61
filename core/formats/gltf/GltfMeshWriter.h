// Adds meshes to a glTF file. Copies share one, and those that differ only in material share its vertices.
#pragma once

#include "core/formats/gltf/GltfMaterialWriter.h"

namespace diorama {

class GltfMeshWriter {
public:
    GltfMeshWriter(GltfDocument& document, Package& package)
        : m_document(document), m_materials(document, package) {}

    /// The mesh must stay where it is while this lives.
    int add(const Node& node, const StoredMesh& mesh);

private:
    void writePrimitive(JsonWriter& out, const Node& node, const StoredPart& part);

    GltfDocument& m_document;
    GltfMaterialWriter m_materials;
    /// By the address of the array that each holds.
    QHash<const void*, int> m_accessors;
};

} // namespace diorama
