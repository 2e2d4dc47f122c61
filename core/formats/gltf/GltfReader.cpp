#include "core/formats/gltf/GltfReader.h"

#include "core/base/Json.h"
#include "core/formats/gltf/GltfMeshes.h"

#include <QSet>
#include <glm/gtc/type_ptr.hpp>

namespace diorama {
namespace {

/// The nodes of the default scene, each with its parent or -1, parents first.
std::vector<std::pair<int, int>> nodesInOrder(const tinygltf::Model& model) {
    std::vector<int> parents(model.nodes.size(), -1);
    for (int node = 0; node < std::ssize(model.nodes); ++node) {
        for (int child : model.nodes[size_t(node)].children) {
            if (itemOf(parents, child, "nodes") != -1) {
                giveUp(Text::tr("node %1 has two parents, or is part of a cycle").arg(child));
            }
            parents[size_t(child)] = node;
        }
    }
    const auto descend = [&](const auto& isRoot) {
        std::vector<std::pair<int, int>> order;
        for (int node = 0; node < std::ssize(parents); ++node) {
            if (parents[size_t(node)] == -1 && isRoot(node)) {
                order.emplace_back(node, -1);
            }
        }
        for (size_t place = 0; place < order.size(); ++place) {
            const int node = order[place].first;
            for (int child : model.nodes[size_t(node)].children) {
                order.emplace_back(child, node);
            }
        }
        return order;
    };
    std::vector<std::pair<int, int>> all = descend([](int) { return true; });
    if (all.size() < parents.size()) {
        giveUp(Text::tr("its nodes form a cycle: one lies under itself"));
    }
    if (model.scenes.empty()) {
        return all;
    }
    QSet<int> roots;
    for (int listed : itemOf(model.scenes, std::max(model.defaultScene, 0), "scenes").nodes) {
        for (int depth = 0; itemOf(parents, listed, "nodes") != -1 && depth < maxDepth; ++depth) {
            listed = parents[size_t(listed)];
        }
        roots.insert(listed);
    }
    return descend([&](int node) { return roots.contains(node); });
}

Node lightNode(const tinygltf::Light& light) {
    const Kind lamp = light.type == "spot" ? Kind::SpotLight : Kind::PointLight;
    Node node{.kind = light.type == "directional" ? Kind::DirectionalLight : lamp,
              .name = toQString(light.name)};
    node.set(Field::Color, colorFromLinear(vectorOf(light.color, glm::vec3(1))));
    setClamped(node, Field::Intensity, light.intensity);
    if (hasField(node.kind, Field::Range)) {
        setClamped(node, Field::Range, light.range > 0 ? light.range : unlimitedRange);
    }
    if (node.kind == Kind::SpotLight) {
        setClamped(node, Field::ConeAngle, glm::degrees(2 * light.spot.outerConeAngle));
        setClamped(node, Field::ConeSoftness, 1 - light.spot.innerConeAngle / light.spot.outerConeAngle);
    }
    return node;
}

Node cameraNode(const tinygltf::Camera& camera) {
    Node node{.kind = Kind::Camera, .name = toQString(camera.name)};
    const auto clip = [&](const auto& lens) {
        setClamped(node, Field::NearClip, lens.znear);
        setClamped(node, Field::FarClip, lens.zfar > 0 ? lens.zfar : infoOf(Field::FarClip).maximum);
    };
    if (camera.type == "orthographic") {
        setClamped(node, Field::ViewHeight, 2 * std::abs(camera.orthographic.ymag));
        clip(camera.orthographic);
    } else {
        setClamped(node, Field::FieldOfView, glm::degrees(camera.perspective.yfov));
        clip(camera.perspective);
    }
    return node;
}

Transform transformOfNode(const tinygltf::Node& node, PackageBuilder& builder) {
    if (node.matrix.size() == 16) {
        return builder.transformOf(glm::make_mat4(node.matrix.data()), toQString(node.name));
    }
    const glm::vec4 turn = vectorOf(node.rotation, glm::vec4(0, 0, 0, 1));
    return {vectorOf(node.translation, glm::vec3(0)), normalized(glm::quat(turn.w, turn.x, turn.y, turn.z)),
            vectorOf(node.scale, glm::vec3(1))};
}

/// A glTF node may hold a mesh, a light and a camera at once, and ours are one thing each.
QList<Node> contentsOf(const tinygltf::Model& model, const tinygltf::Node& source,
                       const QHash<int, MeshRef>& meshes) {
    QList<Node> contents;
    if (meshes.contains(source.mesh)) {
        const Node node{.kind = Kind::Mesh, .name = toQString(model.meshes[size_t(source.mesh)].name)};
        contents.append(node.with(Field::Mesh, meshes.value(source.mesh)));
    }
    const tinygltf::Value& light = memberOf(extensionOf(source.extensions, "KHR_lights_punctual"), "light");
    if (light.IsInt()) {
        contents.append(lightNode(itemOf(model.lights, light.GetNumberAsInt(), "lights")));
    }
    if (source.camera != -1) {
        contents.append(cameraNode(itemOf(model.cameras, source.camera, "cameras")));
    }
    return contents;
}

QHash<int, MeshRef> readMeshes(tinygltf::Model& model, const std::vector<std::pair<int, int>>& order,
                               PackageBuilder& builder) {
    GltfMaterials materials(model, builder);
    std::map<int, StoredMesh> read;
    for (const auto& [node, parent] : order) {
        if (const int mesh = model.nodes[size_t(node)].mesh; mesh != -1 && !read.contains(mesh)) {
            read[mesh] = readGltfMesh(model, mesh, materials, builder);
            builder.options().progress(0.2 + 0.4 * double(read.size()) / double(model.meshes.size()));
        }
    }
    // Freed first, so that memory never holds the triangles three times.
    model.buffers.clear();
    QHash<int, MeshRef> meshes;
    for (auto& [index, mesh] : read) {
        if (!mesh.parts.empty()) {
            meshes.insert(index, builder.addMesh(std::move(mesh)));
            builder.options().progress(0.6 + 0.4 * double(meshes.size()) / double(read.size()));
        }
    }
    return meshes;
}

void nameWhatIsNotKept(const tinygltf::Model& model, PackageBuilder& builder) {
    static const QStringList kept{"KHR_draco_mesh_compression",      "KHR_lights_punctual",
                                  "KHR_materials_emissive_strength", "KHR_materials_unlit",
                                  "KHR_mesh_quantization",           "KHR_texture_transform"};
    if (!model.animations.empty()) {
        builder.leaveOut(Text::tr("animation"));
    }
    if (!model.skins.empty()) {
        builder.leaveOut(Text::tr("skins"));
    }
    if (model.scenes.size() > 1) {
        builder.leaveOut(Text::tr("scenes other than the default one"));
    }
    for (const auto* names : {&model.extensionsRequired, &model.extensionsUsed}) {
        for (const std::string& name : *names) {
            if (!kept.contains(toQString(name))) {
                builder.leaveOut(toQString(name));
            }
        }
    }
}

} // namespace

void readGltf(PackageBuilder& builder) {
    auto [model, properties] = loadGltf(builder);
    nameWhatIsNotKept(model, builder);
    const std::vector<std::pair<int, int>> order = nodesInOrder(model);
    const QHash<int, MeshRef> meshes = readMeshes(model, order, builder);
    QHash<int, Key> keys{{-1, noKey}};
    for (const auto& [index, parent] : order) {
        const tinygltf::Node& source = model.nodes[size_t(index)];
        QList<Node> contents = contentsOf(model, source, meshes);
        Node node = contents.isEmpty() ? Node() : contents.takeFirst();
        node.name = source.name.empty() ? node.name : toQString(source.name);
        node.parent = keys.value(parent);
        node.transform = transformOfNode(source, builder);
        node.set(Field::Properties, properties.value(index));
        keys.insert(index, builder.addNode(std::move(node)));
        for (Node& other : contents) {
            other.parent = keys.value(index);
            builder.addNode(std::move(other));
        }
    }
}

} // namespace diorama
