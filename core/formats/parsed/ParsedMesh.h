// A mesh of an FBX, DAE or 3MF file, in the file's own unit and axes.
#pragma once

#include "core/formats/PackageBuilder.h"
#include "core/formats/faces/IndexedModel.h"

namespace diorama {

struct ParsedMesh {
    QString name;
    /// Its one group has all the faces.
    IndexedModel model{.groups = {FaceGroup()}};
    /// One for each corner, into the model's `uvs`.
    std::vector<quint32> secondUvs;
    /// A face whose number is not among them gets the plain material.
    std::vector<Material> materials;

    std::vector<IndexedFace>& faces() { return model.groups.front().faces; }
    const std::vector<IndexedFace>& faces() const { return model.groups.front().faces; }

    /// These two give up unless the position is there and finite. A corner's other indices must be in range.
    glm::dvec3 positionAt(quint32 index) const;
    void addCorner(const IndexedCorner& corner, quint32 secondUv = noIndex);
    /// Makes a face of the corners that have been added since the last, unless they are too few.
    void closeFace(quint32 material, PackageBuilder& builder, quint32 smoothingGroup = 0);

    Bounds bounds() const;
};

/// Vertex colours multiply a material. Where they are all alike, they become part of its colour.
StoredMesh storedMeshOf(ParsedMesh mesh, const glm::dmat4& matrix);

/// How the bones of a skin move each position of a mesh.
class SkinPose {
public:
    explicit SkinPose(size_t positionCount) : m_sums(positionCount, glm::dmat4(0)) {}

    /// It gives up on a position that is out of range.
    void add(qint64 position, const glm::dmat4& boneMatrix, double weight);
    /// `unbound` moves the positions that no bone holds.
    void apply(IndexedModel& model, const glm::dmat4& unbound) const;

private:
    /// Of the weighted matrices, so the last number of each is the sum of its weights.
    std::vector<glm::dmat4> m_sums;
};

} // namespace diorama
