// A mesh as it is stored and sent: see docs/file-format.md. Reading checks all of it, as it may be a peer's.
#pragma once

#include "core/geometry/Mesh.h"

namespace diorama {

inline constexpr qsizetype maxMeshParts = 65536;

struct StoredPart {
    Material material;
    std::vector<glm::vec3> positions;
    /// Each of these four is empty, or has one for each position.
    std::vector<glm::vec3> normals;
    std::vector<glm::vec2> uvs;
    std::vector<glm::vec2> secondUvs;
    std::vector<glm::u16vec4> colors;
    std::vector<quint32> indices;
    /// As glTF has them. Empty, or one for each position.
    std::vector<glm::vec4> tangents;
    Properties carried;

    bool operator==(const StoredPart&) const = default;
};

struct StoredMesh {
    QString name;
    /// At least one, and each with a triangle.
    std::vector<StoredPart> parts;
    Properties carried;

    Bounds bounds(const glm::dmat4& matrix = glm::dmat4(1)) const;
    qsizetype triangleCount() const;

    bool operator==(const StoredMesh&) const = default;
};

Result<> check(const StoredMesh& mesh);
/// Equal meshes give equal bytes. Fails for a mesh that could not be read back.
Result<QByteArray> meshToBlob(const StoredMesh& mesh);
Result<StoredMesh> meshFromBlob(QByteArrayView blob);

/// Reads only the head of the blob, so it is quick for any mesh.
Result<QList<AssetName>> picturesOfMeshBlob(QByteArrayView blob);

} // namespace diorama
