#include "core/formats/gltf/GltfMeshWriter.h"

#include "core/assets/MeshAssembly.h"
#include "core/base/Json.h"
#include "core/evaluate/NodeGeometry.h"
#include "core/formats/gltf/Carried.h"
#include "core/formats/gltf/GltfNumbers.h"
#include "core/geometry/MaterialTextures.h"

namespace diorama {
namespace {

template <typename Element>
JsonWriter accessorOf(GltfDocument& document, const std::vector<Element>& elements, const char* type,
                      int componentType = gl::singleFloat) {
    const int target = std::is_integral_v<Element> ? gl::elementArrayBuffer : gl::arrayBuffer;
    JsonWriter out = GltfDocument::object();
    out.name("bufferView").count(document.addBytes(std::as_bytes(std::span(elements)), target));
    out.name("type")
        .utf8(type)
        .name("componentType")
        .count(componentType)
        .name("count")
        .count(std::ssize(elements));
    return out;
}

JsonWriter positionsAccessor(GltfDocument& document, const std::vector<glm::vec3>& positions) {
    glm::vec3 min = positions.front();
    glm::vec3 max = min;
    for (glm::vec3 position : positions) {
        min = glm::min(min, position);
        max = glm::max(max, position);
    }
    return accessorOf(document, positions, "VEC3")
        .name("min")
        .numbers({&min.x, 3})
        .name("max")
        .numbers({&max.x, 3});
}

JsonWriter indicesAccessor(GltfDocument& document, const StoredPart& part) {
    // The highest number of a type is reserved, to restart a strip.
    if (part.positions.size() > std::numeric_limits<quint16>::max()) {
        return accessorOf(document, part.indices, "SCALAR", gl::unsignedInt);
    }
    return accessorOf(document, std::vector<quint16>(part.indices.begin(), part.indices.end()), "SCALAR",
                      gl::unsignedShort);
}

} // namespace

int GltfMeshWriter::bakedUvsAccessor(const std::vector<glm::vec2>& uvs) {
    const QByteArray fingerprint = fingerprintOf(uvs);
    if (!m_bakedUvs.contains(fingerprint)) {
        JsonWriter accessor = accessorOf(m_document, uvs, "VEC2");
        m_bakedUvs.insert(fingerprint, m_document.append("accessors", accessor));
    }
    return m_bakedUvs.value(fingerprint);
}

void GltfMeshWriter::writePrimitive(JsonWriter& out, const Node& node, const StoredPart& stored,
                                    const glm::dmat4& world) {
    ResolvedMaterial resolved = m_resolver.resolve(node, stored);
    Material& material = resolved.material;
    const BakedPart baked = m_baker.bake(stored, resolved, node, world);
    const StoredPart& part = baked.part;
    bool needsUvs = !part.uvs.empty() || !part.secondUvs.empty();
    forEachTexture(material, [&](Texture& texture) {
        texture.usesSecondUvs = texture.usesSecondUvs && !part.secondUvs.empty();
        needsUvs = true;
    });
    const auto member = [&](std::string_view name, const void* array,
                            const std::function<JsonWriter()>& write) {
        if (!m_accessors.contains(array)) {
            JsonWriter accessor = write();
            writeCarried(accessor, "extras", part.carried, toQString(name));
            m_accessors.insert(array, m_document.append("accessors", accessor));
        }
        out.name(name).count(m_accessors.value(array));
    };
    out.beginObject().name("attributes").beginObject();
    member("POSITION", &part.positions, [&] { return positionsAccessor(m_document, part.positions); });
    if (!part.normals.empty()) {
        member("NORMAL", &part.normals, [&] { return accessorOf(m_document, part.normals, "VEC3"); });
    }
    // Tangents belong to the coordinates that the part came with.
    if (!part.tangents.empty() && !baked.isBaked()) {
        member("TANGENT", &part.tangents, [&] { return accessorOf(m_document, part.tangents, "VEC4"); });
    }
    if (baked.isBaked()) {
        out.name("TEXCOORD_0").count(bakedUvsAccessor(baked.uvs));
    } else if (needsUvs) {
        member("TEXCOORD_0", &part.uvs,
               [&] { return accessorOf(m_document, uvsOf(part, boundsOf(node)), "VEC2"); });
    }
    if (!part.secondUvs.empty()) {
        member("TEXCOORD_1", &part.secondUvs, [&] { return accessorOf(m_document, part.secondUvs, "VEC2"); });
    }
    if (!part.colors.empty()) {
        member("COLOR_0", &part.colors, [&]() -> JsonWriter {
            return accessorOf(m_document, part.colors, "VEC4", gl::unsignedShort)
                .name("normalized")
                .boolean(true);
        });
    }
    out.endObject();
    member("indices", &part.indices, [&] { return indicesAccessor(m_document, part); });
    writeCarried(out, "extras", part.carried, "extras");
    out.name("material").count(m_materials.add(material)).endObject();
}

int GltfMeshWriter::add(const Node& node, const StoredMesh& mesh, const glm::dmat4& world,
                        const QString& nameEnding) {
    JsonWriter out = GltfDocument::object();
    if (const QString name = m_document.resourceName(mesh.name + nameEnding); !name.isEmpty()) {
        out.name("name").text(name);
    }
    out.name("primitives").list(mesh.parts, [&](const StoredPart& part) {
        writePrimitive(out, node, part, world);
    });
    writeCarried(out, "extras", mesh.carried, "extras");
    return m_document.add("meshes", out);
}

} // namespace diorama
