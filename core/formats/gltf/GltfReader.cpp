#include "core/formats/gltf/GltfReader.h"

#include "core/formats/gltf/Accessor.h"
#include "core/formats/gltf/Carried.h"
#include "core/formats/gltf/GltfAsset.h"
#include "core/formats/gltf/GltfExtensions.h"
#include "core/formats/gltf/GltfExtrasReader.h"
#include "core/formats/gltf/GltfHierarchy.h"
#include "core/formats/gltf/GltfLights.h"
#include "core/formats/gltf/GltfMeshes.h"
#include "core/formats/gltf/GltfSkin.h"

#include <glm/matrix.hpp>

namespace diorama {
namespace {

/// Where EXT_mesh_gpu_instancing puts the copies of a node's mesh, within that node.
std::vector<Transform> instancesOf(GltfFile& file, GltfValue attributes) {
    std::vector<Transform> instances;
    for (const GltfValue& attribute : attributes.members()) {
        const std::string_view name = attribute.name();
        const bool isKnown = name == "TRANSLATION" || name == "ROTATION" || name == "SCALE";
        const Accessor accessor(file, attribute.index(), name == "ROTATION" ? 4 : isKnown ? 3 : 1);
        if (accessor.size() > size_t(maxNodes)) {
            giveUp(Text::tr("a mesh has more than %1 instances").arg(maxNodes));
        }
        if (!instances.empty() && accessor.size() != instances.size()) {
            giveUp(Text::tr("the attributes of a mesh's instances differ in length"));
        }
        instances.resize(accessor.size());
        if (!isKnown) {
            file.builder().leaveOut(Text::tr("the attribute %1").arg(toQString(name)));
            continue;
        }
        for (size_t index = 0; index < instances.size(); ++index) {
            if (Transform& own = instances[index]; name == "ROTATION") {
                own.rotation = rotationOfGltf(accessor.vector(index));
            } else {
                (name == "SCALE" ? own.scale : own.position) = accessor.vector(index);
            }
        }
    }
    return instances;
}

struct DraftNode {
    Node node;
    /// Places in the draft's lists, or -1.
    int mesh = -1;
    int parent = -1;
};

/// A model that no longer needs its file. That is closed before the meshes become assets, so that memory
/// never holds the triangles three times.
struct GltfDraft {
    /// Parents first.
    std::vector<DraftNode> nodes;
    std::vector<StoredMesh> meshes;

    int add(DraftNode node) {
        if (std::ssize(nodes) >= maxNodes) {
            giveUp(Text::tr("it has more than %1 objects and instances").arg(maxNodes));
        }
        nodes.push_back(std::move(node));
        return int(nodes.size()) - 1;
    }
};

void buildDraft(GltfDraft draft, PackageBuilder& builder) {
    std::vector<MeshRef> assets;
    assets.reserve(draft.meshes.size());
    for (StoredMesh& mesh : draft.meshes) {
        assets.push_back(builder.addMesh(std::move(mesh)));
        builder.options().progress(0.6 + 0.4 * double(assets.size()) / double(draft.meshes.size()));
    }
    std::vector<Key> keys;
    for (auto& [node, mesh, parent] : draft.nodes) {
        node.parent = parent == -1 ? noKey : keys[size_t(parent)];
        if (mesh != -1) {
            node.set(Field::Mesh, assets[size_t(mesh)]);
        }
        keys.push_back(builder.addNode(std::move(node)));
    }
}

class GltfSceneReader {
public:
    explicit GltfSceneReader(GltfFile& file)
        : m_file(file), m_builder(file.builder()), m_hierarchy(file), m_materials(file), m_extras(file),
          m_lightUnit(lightUnitOf(file)) {}

    GltfDraft read() {
        for (const GltfValue& model : ownNotesOf(m_file)["models"].items()) {
            m_models.insert(model["node"].index(), model);
        }
        if (m_models.isEmpty()) {
            m_builder.setCredit(creditOfGltf(m_file));
        }
        const std::vector<int> nodes = m_hierarchy.nodesOfScene();
        for (size_t place = 0; place < nodes.size(); ++place) {
            m_progress = double(place + 1) / double(nodes.size());
            readNode(nodes[place], place == 0);
        }
        return std::move(m_draft);
    }

private:
    struct Placed {
        int inDraft = -1;
        glm::dmat4 world{1};
    };

    void readNode(int index, bool isFirst) {
        const GltfValue source = m_file.item("nodes", index);
        const Placed parent = m_placed.value(m_hierarchy.parentOf(index));
        const Transform transform = m_hierarchy.transformOf(index);
        const glm::dmat4 world = parent.world * transform.matrix();

        // A glTF node may hold a mesh, a light and a camera at once, and ours are one thing each.
        QList<DraftNode> contents = meshNodesOf(source, world);
        const bool needsGroup = !contents.isEmpty() && instancingOf(source);
        if (const int light = source.extension("KHR_lights_punctual")["light"].index(); light != -1) {
            contents.append({lightNode(m_file, light, m_lightUnit)});
        }
        if (const int camera = source["camera"].index(); camera != -1) {
            contents.append({cameraNode(m_file, camera)});
        }
        DraftNode main = contents.isEmpty() || needsGroup ? DraftNode() : contents.takeFirst();
        main.parent = parent.inDraft;
        main.node.transform = transform;
        describe(main.node, source, m_models.value(index));
        if (isFirst && m_models.isEmpty()) {
            carryOnNode(main.node, "file", carriedOfFile(m_file, m_hierarchy.scene()), m_builder);
        }
        const int place = m_draft.add(std::move(main));
        m_placed.insert(index, {place, world});
        for (DraftNode& other : contents) {
            other.parent = place;
            m_draft.add(std::move(other));
        }
    }

    void describe(Node& node, GltfValue source, GltfValue model) {
        if (const QString name = source["name"].text(); !name.isEmpty()) {
            node.name = name;
        }
        node.set(Field::Visible, source.extension("KHR_node_visibility")["visible"].flag(true));
        if (const GltfValue extras = source["extras"]) {
            m_extras.read(extras, node);
        }
        if (model && hasField(node.kind, Field::Credit)) {
            node.set(Field::Credit, model["credit"].text().left(maxTextLength));
        }
        carryOnNode(node, "file", model["file"].json(), m_builder);
    }

    static GltfValue instancingOf(GltfValue node) {
        const GltfValue attributes = node.extension("EXT_mesh_gpu_instancing")["attributes"];
        return attributes.members().isEmpty() ? GltfValue() : attributes;
    }

    /// None, one, or one for each instance.
    QList<DraftNode> meshNodesOf(GltfValue source, const glm::dmat4& world) {
        const int index = source["mesh"].index();
        if (index == -1) {
            return {};
        }
        const GltfValue mesh = m_file.item("meshes", index);
        Node node{.kind = Kind::Mesh, .name = mesh["name"].text()};
        const bool isSkinned = source["skin"].index() != -1;
        // The joints alone say where a skinned mesh is, so its node's transform must be taken out of the
        // vertices. One that flattens cannot be, and that mesh goes to the top.
        const bool goesToTop = isSkinned && !std::isnormal(glm::determinant(world));
        const int posed = posedMeshOf(source, goesToTop ? glm::dmat4(1) : world);
        if (posed == -1) {
            return {};
        }
        if (goesToTop) {
            m_draft.add({node, posed});
            return {};
        }
        if (!instancingOf(source)) {
            return {{node, posed}};
        }
        node.name = node.name.isEmpty() ? source["name"].text() : node.name;
        QList<DraftNode> copies;
        for (const Transform& transform : instancesOf(m_file, instancingOf(source))) {
            node.transform = transform;
            copies.append({node, posed});
        }
        return copies;
    }

    MeshPose poseOf(GltfValue node, const glm::dmat4& world) {
        const GltfValue ofMesh = m_file.item("meshes", node["mesh"].index())["weights"];
        MeshPose pose;
        for (const GltfValue& weight : (node["weights"] ? node["weights"] : ofMesh).items()) {
            pose.weights.push_back(clamped(weight.number(0), -1e9F, 1e9F));
        }
        if (const int skin = node["skin"].index(); skin != -1) {
            if (m_worlds.empty()) {
                m_worlds = m_hierarchy.worldMatrices();
            }
            pose.joints = jointMatrices(m_file, skin, m_worlds);
            for (glm::dmat4& joint : pose.joints) {
                joint = glm::inverse(world) * joint;
            }
        }
        return pose;
    }

    /// The place in the draft of the node's mesh in the node's pose. -1 if it has no triangles.
    int posedMeshOf(GltfValue node, const glm::dmat4& world) {
        const int index = node["mesh"].index();
        const MeshPose pose = poseOf(node, world);
        const auto key = std::tuple(index, pose.weights, digestOf(std::as_bytes(std::span(pose.joints))));
        const auto [found, isNew] = m_posedMeshes.try_emplace(key, -1);
        if (isNew) {
            StoredMesh mesh = readGltfMesh(m_file, index, pose, m_materials);
            if (!mesh.parts.empty()) {
                found->second = int(m_draft.meshes.size());
                m_draft.meshes.push_back(std::move(mesh));
            }
            m_builder.options().progress(0.2 + 0.4 * m_progress);
        }
        return found->second;
    }

    GltfFile& m_file;
    PackageBuilder& m_builder;
    GltfHierarchy m_hierarchy;
    GltfMaterials m_materials;
    GltfExtrasReader m_extras;
    LightUnit m_lightUnit;
    /// By the number of the node that is each one's top.
    QHash<int, GltfValue> m_models;
    QHash<int, Placed> m_placed;
    std::vector<glm::dmat4> m_worlds;
    std::map<std::tuple<int, std::vector<float>, Digest>, int> m_posedMeshes;
    GltfDraft m_draft;
    double m_progress = 0;
};

} // namespace

void readGltf(PackageBuilder& builder) {
    GltfDraft draft;
    GltfFile::open(builder, [&](GltfFile& file) {
        nameWhatIsNotShown(file);
        draft = GltfSceneReader(file).read();
    });
    buildDraft(std::move(draft), builder);
}

} // namespace diorama
