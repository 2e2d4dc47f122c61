#include "core/formats/assimp/AssimpParts.h"

#include "core/base/Text.h"

#include <assimp/scene.h>
#include <glm/gtc/color_space.hpp>

#include <cstring>

namespace diorama {
namespace {

/// Assimp repeats a vertex for each face, and its own welding overlooks colours.
struct Corner {
    glm::vec3 position{0};
    glm::vec3 normal{0};
    glm::vec2 uv{0};
    glm::vec4 color{1};

    bool operator==(const Corner& other) const { return std::memcmp(this, &other, sizeof(Corner)) == 0; }
};

size_t qHash(const Corner& corner, size_t seed) {
    return qHashBits(&corner, sizeof(corner), seed);
}

Corner cornerOf(const aiMesh& mesh, unsigned index, bool withNormal) {
    const auto vector = [&](const aiVector3D* vectors) {
        return glm::vec3(vectors[index].x, vectors[index].y, vectors[index].z);
    };
    Corner corner{vector(mesh.mVertices)};
    if (withNormal) {
        corner.normal = vector(mesh.mNormals);
    }
    if (mesh.HasTextureCoords(0)) {
        corner.uv = vector(mesh.mTextureCoords[0]);
    }
    if (mesh.HasVertexColors(0)) {
        const aiColor4D color = mesh.mColors[0][index];
        corner.color = {color.r, color.g, color.b, color.a};
    }
    return corner;
}

} // namespace

StoredPart readAssimpPart(const aiScene& scene, unsigned index, const glm::dmat3& space,
                          PackageBuilder& builder) {
    const aiMesh& mesh = *scene.mMeshes[index];
    // An STL's normals only repeat its faces' own, and are often wrong.
    const bool withNormals = mesh.HasNormals() && suffixOf(builder.path()) != u"stl";
    const glm::dmat3 turn = space / glm::length(space[0]);
    StoredPart part;
    const auto append = [&](const Corner& corner) {
        part.positions.emplace_back(space * glm::dvec3(corner.position));
        if (withNormals) {
            part.normals.emplace_back(turn * glm::dvec3(corner.normal));
        }
        if (mesh.HasTextureCoords(0)) {
            part.uvs.emplace_back(corner.uv.x, 1 - corner.uv.y);
        }
        if (mesh.HasVertexColors(0)) {
            part.colors.push_back(vertexColorOf(glm::convertSRGBToLinear(corner.color)));
        }
    };
    const std::array order = glm::determinant(space) < 0 ? std::array{0, 2, 1} : std::array{0, 1, 2};
    QHash<Corner, quint32> places;
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mFaces ? mesh.mNumFaces : 0)) {
        if (face.mNumIndices != 3) {
            builder.leaveOut(Text::tr("points and lines"));
            continue;
        }
        for (int place : order) {
            const Corner corner = cornerOf(mesh, face.mIndices[place], withNormals);
            quint32& placeFromOne = places[corner];
            if (placeFromOne == 0) {
                append(corner);
                placeFromOne = quint32(part.positions.size());
            }
            part.indices.push_back(placeFromOne - 1);
        }
    }
    mendAttributes(part);
    part.material = mesh.mMaterialIndex < scene.mNumMaterials
                        ? readAssimpMaterial(scene, *scene.mMaterials[mesh.mMaterialIndex], part, builder)
                        : plainMaterial(part);
    return part;
}

} // namespace diorama
