#include "core/formats/gltf/GltfMeshes.h"

#include "core/formats/gltf/Carried.h"
#include "core/formats/gltf/GltfSkin.h"
#include "core/geometry/MaterialTextures.h"

namespace diorama {
namespace {

/// With the morph targets applied.
template <typename Element, typename Convert = std::identity>
void readAttribute(const GltfPrimitive& primitive, const std::string& name, const std::vector<float>& weights,
                   std::vector<Element>& target, Convert convert = {}) {
    // A colour may lack its alpha, and a tangent's displacement has no fourth component.
    constexpr int leastComponents = std::min(Element::length(), 3);
    const std::optional<Accessor> base = primitive.attribute(name, leastComponents);
    if (!base) {
        return;
    }
    std::vector<std::pair<Accessor, float>> morphs;
    for (qsizetype index = 0; index < std::ssize(weights); ++index) {
        const float weight = weights[size_t(index)];
        if (auto morph = weight == 0 ? std::nullopt : primitive.displacement(index, name, leastComponents)) {
            morphs.emplace_back(std::move(*morph), weight);
        }
    }
    target.reserve(primitive.usedVertices().size());
    for (quint32 vertex : primitive.usedVertices()) {
        glm::vec4 value = base->vector(vertex);
        for (const auto& [morph, weight] : morphs) {
            value += morph.difference(vertex) * weight;
        }
        target.emplace_back(convert(value));
    }
}

void readVertices(const GltfPrimitive& primitive, const std::string& secondUvName, const MeshPose& pose,
                  StoredPart& part) {
    readAttribute(primitive, "POSITION", pose.weights, part.positions);
    readAttribute(primitive, "NORMAL", pose.weights, part.normals);
    readAttribute(primitive, "TANGENT", pose.weights, part.tangents);
    readAttribute(primitive, "TEXCOORD_0", pose.weights, part.uvs);
    readAttribute(primitive, secondUvName, pose.weights, part.secondUvs);
    readAttribute(primitive, "COLOR_0", pose.weights, part.colors, vertexColorOf);
    mendAttributes(part);
    if (!pose.joints.empty()) {
        applySkin(primitive, pose.joints, part);
        mendAttributes(part);
    }
}

/// Names the attributes that a part cannot hold, and carries the extras of those that it can.
void accountForAttributes(GltfFile& file, GltfValue source, const std::string& secondUvName,
                          StoredPart& part) {
    const auto carryExtras = [&](GltfValue accessor, const QString& name) {
        if (accessor.index() != -1) {
            carry(part.carried, name, file.item("accessors", accessor.index())["extras"].json(),
                  file.builder());
        }
    };
    constexpr std::array<std::string_view, 5> kept{"POSITION", "NORMAL", "TANGENT", "TEXCOORD_0", "COLOR_0"};
    for (const GltfValue& attribute : source["attributes"].members()) {
        const std::string_view name = attribute.name();
        if (name == secondUvName || std::ranges::count(kept, name) > 0) {
            carryExtras(attribute, name == secondUvName ? "TEXCOORD_1" : toQString(name));
        } else if (!name.starts_with("JOINTS_") && !name.starts_with("WEIGHTS_")) {
            file.builder().leaveOut(Text::tr("the attribute %1").arg(toQString(name)));
        }
    }
    carryExtras(source["indices"], "indices");
}

std::optional<StoredPart> readGltfPart(GltfFile& file, GltfValue source, const MeshPose& pose,
                                       GltfMaterials& materials) {
    GltfPrimitive primitive(file, source);
    StoredPart part{.indices = primitive.takeIndices()};
    if (part.indices.empty()) {
        return {};
    }
    const int material = source["material"].index();
    const GltfMaterials::Read read = material == -1 ? GltfMaterials::Read() : materials.read(material);
    const std::string secondUvName = "TEXCOORD_" + std::to_string(std::max(read.secondUvSet, 1));
    readVertices(primitive, secondUvName, pose, part);
    if (read.lostTransform) {
        for (glm::vec2& uv : part.uvs) {
            uv = *read.lostTransform * glm::vec3(uv, 1);
        }
    }
    part.material = material == -1 ? plainMaterial(part) : read.material;
    forEachTexture(part.material, [&](Texture& texture) {
        texture.usesSecondUvs = texture.usesSecondUvs && !part.secondUvs.empty();
    });
    carry(part.carried, "extras", source["extras"].json(), file.builder());
    accountForAttributes(file, source, secondUvName, part);
    return part;
}

} // namespace

StoredMesh readGltfMesh(GltfFile& file, int index, const MeshPose& pose, GltfMaterials& materials) {
    PackageBuilder& builder = file.builder();
    const GltfValue source = file.item("meshes", index);
    StoredMesh mesh{source["name"].text().left(maxTextLength)};
    carry(mesh.carried, "extras", source["extras"].json(), builder);
    for (const GltfValue& primitive : source["primitives"].items()) {
        if (!primitive["attributes"].isObject()) {
            giveUp(Text::tr("a mesh has no valid \"attributes\""));
        }
        if (primitive["targets"].size() > 0) {
            builder.leaveOut(Text::tr("morph targets"));
        }
        const qint64 mode = primitive["mode"].count(gl::triangles);
        if (mode < gl::triangles || mode > gl::triangleFan || !primitive["attributes"]["POSITION"]) {
            builder.leaveOut(Text::tr("points and lines"));
        } else if (std::optional<StoredPart> part = readGltfPart(file, primitive, pose, materials)) {
            mesh.parts.push_back(std::move(*part));
        }
    }
    return mesh;
}

} // namespace diorama
