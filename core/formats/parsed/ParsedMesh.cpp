#include "core/formats/parsed/ParsedMesh.h"

#include "core/base/Text.h"
#include "core/formats/faces/FaceNodes.h"
#include "core/formats/faces/FaceParts.h"

#include <glm/geometric.hpp>

namespace diorama {
namespace {

/// It holds for a matrix that skews, mirrors or flattens too.
glm::vec3 normalUnder(const glm::dmat3& matrix, glm::vec3 normal) {
    const glm::dmat3 cofactors(glm::cross(matrix[1], matrix[2]), glm::cross(matrix[2], matrix[0]),
                               glm::cross(matrix[0], matrix[1]));
    const glm::dvec3 turned = cofactors * glm::dvec3(normal) * (glm::determinant(matrix) < 0 ? -1.0 : 1.0);
    return std::isnormal(glm::length(turned)) ? glm::normalize(turned) : glm::dvec3(0);
}

void transformModel(IndexedModel& model, const glm::dmat4& matrix) {
    for (glm::dvec3& position : model.positions) {
        position = matrix * glm::dvec4(position, 1);
    }
    for (glm::vec3& normal : model.normals) {
        normal = normalUnder(matrix, normal);
    }
}

void swapUvSets(ParsedMesh& mesh, std::span<const IndexedFace> faces) {
    for (const IndexedFace& face : faces) {
        for (size_t corner = face.firstCorner; corner < face.firstCorner + face.cornerCount; ++corner) {
            std::swap(mesh.model.corners[corner].uv, mesh.secondUvs[corner]);
        }
    }
}

/// The two parts have the same triangles. A vertex is split wherever either of them has split it.
StoredPart withSecondUvs(const StoredPart& first, const StoredPart& second) {
    StoredPart both;
    QHash<std::pair<quint32, quint32>, quint32> counts;
    const auto copy = [](auto& to, const auto& from, quint32 index) {
        if (!from.empty()) {
            to.push_back(from[index]);
        }
    };
    for (size_t corner = 0; corner < first.indices.size(); ++corner) {
        const quint32 index = first.indices[corner];
        quint32& countThen = counts[{index, second.indices[corner]}];
        if (countThen == 0) {
            copy(both.positions, first.positions, index);
            copy(both.normals, first.normals, index);
            copy(both.uvs, first.uvs, index);
            copy(both.colors, first.colors, index);
            copy(both.secondUvs, second.uvs, second.indices[corner]);
            countThen = quint32(both.positions.size());
        }
        both.indices.push_back(countThen - 1);
    }
    return both;
}

void foldEvenColors(StoredPart& part) {
    if (!part.colors.empty() &&
        std::ranges::count(part.colors, part.colors.front()) == std::ssize(part.colors)) {
        part.material.color *= glm::vec4(part.colors.front()) / 65535.0F;
        part.colors.clear();
    }
}

StoredPart partOfParsedFaces(ParsedMesh& mesh, std::span<const IndexedFace> faces) {
    StoredPart part = partOfFaces(mesh.model, faces, {});
    if (std::ranges::any_of(
            faces, [&](const IndexedFace& face) { return mesh.secondUvs[face.firstCorner] != noIndex; })) {
        swapUvSets(mesh, faces);
        part = withSecondUvs(part, partOfFaces(mesh.model, faces, {}));
    }
    const quint32 material = faces.front().material;
    part.material = material < mesh.materials.size() ? mesh.materials[material] : plainMaterial(part);
    foldEvenColors(part);
    return part;
}

} // namespace

glm::dvec3 ParsedMesh::positionAt(quint32 index) const {
    if (index >= model.positions.size()) {
        giveUp(Text::tr("a vertex index is out of range"));
    }
    if (!(glm::length(model.positions[index]) < std::numeric_limits<float>::max())) {
        giveUp(Text::tr("a vertex holds a number that is not finite"));
    }
    return model.positions[index];
}

void ParsedMesh::addCorner(const IndexedCorner& corner, quint32 secondUv) {
    positionAt(corner.position);
    model.corners.push_back(corner);
    secondUvs.push_back(secondUv);
}

void ParsedMesh::closeFace(quint32 material, PackageBuilder& builder, quint32 smoothingGroup) {
    const quint32 first = faces().empty() ? 0 : faces().back().firstCorner + faces().back().cornerCount;
    const auto count = quint32(model.corners.size() - first);
    if (admitFace(count, builder)) {
        faces().push_back({first, count, material, smoothingGroup});
    } else {
        model.corners.resize(first);
        secondUvs.resize(first);
    }
}

Bounds ParsedMesh::bounds() const {
    Bounds bounds;
    for (const IndexedCorner& corner : model.corners) {
        bounds.include(model.positions[corner.position]);
    }
    return bounds;
}

StoredMesh storedMeshOf(ParsedMesh mesh, const glm::dmat4& matrix) {
    transformModel(mesh.model, matrix);
    std::vector<IndexedFace>& faces = mesh.faces();
    std::ranges::stable_sort(faces, {}, &IndexedFace::material);
    StoredMesh stored{mesh.name.left(maxTextLength)};
    for (auto first = faces.begin(); first != faces.end();) {
        const auto end = std::ranges::upper_bound(faces, first->material, {}, &IndexedFace::material);
        std::vector<quint32>& indices =
            stored.parts.emplace_back(partOfParsedFaces(mesh, {first, end})).indices;
        // A mirror would turn the faces inwards.
        for (size_t corner = 0; glm::determinant(matrix) < 0 && corner < indices.size(); corner += 3) {
            std::swap(indices[corner + 1], indices[corner + 2]);
        }
        first = end;
    }
    return stored;
}

void SkinPose::add(qint64 position, const glm::dmat4& boneMatrix, double weight) {
    if (position < 0 || position >= std::ssize(m_sums)) {
        giveUp(Text::tr("a vertex index is out of range"));
    }
    m_sums[size_t(position)] += boneMatrix * weight;
}

void SkinPose::apply(IndexedModel& model, const glm::dmat4& unbound) const {
    const auto matrixAt = [&](size_t position) {
        const double weight = m_sums[position][3][3];
        return weight > 0 ? m_sums[position] / weight : unbound;
    };
    for (size_t position = 0; position < m_sums.size(); ++position) {
        model.positions[position] = matrixAt(position) * glm::dvec4(model.positions[position], 1);
    }
    // Corners may share a normal, and yet follow different bones.
    std::vector<glm::vec3> normals;
    for (IndexedCorner& corner : model.corners) {
        if (corner.normal != noIndex) {
            normals.push_back(normalUnder(matrixAt(corner.position), model.normals[corner.normal]));
            corner.normal = quint32(normals.size() - 1);
        }
    }
    model.normals = std::move(normals);
}

} // namespace diorama
