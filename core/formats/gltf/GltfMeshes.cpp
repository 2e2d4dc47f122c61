#include "core/formats/gltf/GltfMeshes.h"

#include "core/base/Json.h"
#include "core/formats/gltf/Accessor.h"

namespace diorama {
namespace {

/// Three indices for each triangle of a list, a strip or a fan.
std::vector<quint32> trianglesOf(const tinygltf::Model& model, const tinygltf::Primitive& primitive,
                                 size_t vertexCount, PackageBuilder& builder) {
    const auto given =
        primitive.indices == -1 ? std::nullopt : std::optional(Accessor(model, primitive.indices, 1));
    const size_t count = given ? given->size() : vertexCount;
    const auto at = [&](size_t place) {
        const quint32 index = given ? given->index(place) : quint32(place);
        if (index >= vertexCount) {
            giveUp(Text::tr("the vertex index %1 is out of range: the mesh has %n vertices", nullptr,
                            int(vertexCount))
                       .arg(index));
        }
        return index;
    };
    const bool isList = primitive.mode == TINYGLTF_MODE_TRIANGLES;
    const size_t triangleCount = isList ? count / 3 : count - std::min<size_t>(count, 2);
    builder.countTriangles(qint64(triangleCount));
    std::vector<quint32> indices(triangleCount * 3);
    for (size_t triangle = 0; triangle < triangleCount; ++triangle) {
        std::array corners{triangle * 3, triangle * 3 + 1, triangle * 3 + 2};
        if (primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP) {
            corners = {triangle, triangle + 1 + triangle % 2, triangle + 2 - triangle % 2};
        } else if (!isList) {
            corners = {triangle + 1, triangle + 2, 0};
        }
        std::ranges::transform(corners, &indices[triangle * 3], at);
    }
    return indices;
}

/// Primitives may share one long list of vertices. Returns those that are used, and renumbers the indices.
std::vector<quint32> keepUsedVertices(std::vector<quint32>& indices) {
    const auto [lowest, highest] = std::ranges::minmax(indices);
    std::vector<quint32> places(size_t(highest - lowest) + 1);
    for (quint32 index : indices) {
        places[index - lowest] = 1;
    }
    std::vector<quint32> used;
    for (quint32 offset = 0; offset < places.size(); ++offset) {
        if (std::exchange(places[offset], quint32(used.size())) != 0) {
            used.push_back(lowest + offset);
        }
    }
    for (quint32& index : indices) {
        index = places[index - lowest];
    }
    return used;
}

void readVertices(const tinygltf::Model& model, const tinygltf::Primitive& primitive, size_t vertexCount,
                  int secondUvSet, StoredPart& part) {
    const std::vector<quint32> used = keepUsedVertices(part.indices);
    const auto read = [&](const std::string& name, int leastComponents, auto& target, auto convert) {
        const auto found = primitive.attributes.find(name);
        if (found == primitive.attributes.end()) {
            return;
        }
        const Accessor accessor(model, found->second, leastComponents);
        if (accessor.size() < vertexCount) {
            giveUp(Text::tr("a mesh has fewer of %1 than of POSITION").arg(toQString(name)));
        }
        target.reserve(used.size());
        for (quint32 vertex : used) {
            target.emplace_back(convert(accessor.vector(vertex)));
        }
    };
    read("POSITION", 3, part.positions, std::identity());
    read("NORMAL", 3, part.normals, std::identity());
    read("TEXCOORD_0", 2, part.uvs, std::identity());
    read("TEXCOORD_" + std::to_string(secondUvSet), 2, part.secondUvs, std::identity());
    read("COLOR_0", 3, part.colors, vertexColorOf);
    mendAttributes(part);
}

} // namespace

StoredMesh readGltfMesh(const tinygltf::Model& model, int index, GltfMaterials& materials,
                        PackageBuilder& builder) {
    const tinygltf::Mesh& source = itemOf(model.meshes, index, "meshes");
    StoredMesh mesh{toQString(source.name).left(maxTextLength)};
    for (const tinygltf::Primitive& primitive : source.primitives) {
        if (!primitive.targets.empty()) {
            builder.leaveOut(Text::tr("morph targets"));
        }
        const auto positions = primitive.attributes.find("POSITION");
        if (primitive.mode < TINYGLTF_MODE_TRIANGLES || primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN ||
            positions == primitive.attributes.end()) {
            builder.leaveOut(Text::tr("points and lines"));
            continue;
        }
        if (primitive.extensions.contains("KHR_draco_mesh_compression") &&
            itemOf(model.accessors, positions->second, "accessors").bufferView == -1) {
            giveUp(Text::tr("its Draco data is damaged"));
        }
        const size_t vertexCount = Accessor(model, positions->second, 3).size();
        StoredPart part{.indices = trianglesOf(model, primitive, vertexCount, builder)};
        if (part.indices.empty()) {
            continue;
        }
        const auto [material, secondUvSet] =
            primitive.material == -1 ? GltfMaterials::Read() : materials.read(primitive.material);
        readVertices(model, primitive, vertexCount, secondUvSet, part);
        part.material = primitive.material == -1 ? plainMaterial(part) : material;
        for (Texture& texture : part.material.textures) {
            texture.usesSecondUvs = texture.usesSecondUvs && !part.secondUvs.empty();
        }
        mesh.parts.push_back(std::move(part));
    }
    return mesh;
}

} // namespace diorama
