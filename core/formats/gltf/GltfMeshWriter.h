// Adds meshes to a glTF file. Copies share one, and those that differ only in material or tiling
// share its vertices.
#pragma once

#include "core/formats/BakedTiling.h"
#include "core/formats/ExportMaterials.h"
#include "core/formats/gltf/GltfMaterialWriter.h"

namespace diorama {

class GltfMeshWriter {
public:
    GltfMeshWriter(GltfDocument& document, Package& package)
        : m_document(document), m_resolver(package), m_materials(document, package) {}

    /// The mesh must stay where it is while this lives. Meshes whose names end differently are never shared.
    int add(const Node& node, const StoredMesh& mesh, const glm::dmat4& world, const QString& nameEnding);

private:
    void writePrimitive(JsonWriter& out, const Node& node, const StoredPart& stored, const glm::dmat4& world);
    int bakedUvsAccessor(const std::vector<glm::vec2>& uvs);

    GltfDocument& m_document;
    ExportMaterials m_resolver;
    TilingBaker m_baker;
    GltfMaterialWriter m_materials;
    /// By the address of the array that each holds.
    QHash<const void*, int> m_accessors;
    /// By their fingerprints.
    QHash<QByteArray, int> m_bakedUvs;
};

} // namespace diorama
