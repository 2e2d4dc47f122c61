#include "core/formats/parsed/ParsedScene.h"

#include "core/base/Text.h"

#include "core/formats/faces/MapOffset.h"
#include <glm/gtc/matrix_transform.hpp>

namespace diorama {
namespace {

glm::dmat4 translationBy(glm::dvec3 offset) {
    return glm::translate(glm::dmat4(1), offset);
}

class ScenePlacer {
public:
    ScenePlacer(ParsedScene scene, PackageBuilder& builder)
        : m_scene(std::move(scene)), m_builder(builder), m_space(m_scene.space),
          m_uses(m_scene.meshes.size()) {
        for (const ParsedMesh& mesh : m_scene.meshes) {
            m_meshBounds.push_back(mesh.bounds());
        }
        for (const ParsedNode& source : m_scene.nodes) {
            m_worlds.push_back(source.parent == ParsedNode::none
                                   ? source.matrix
                                   : m_worlds[size_t(source.parent)] * source.matrix);
            if (source.mesh != ParsedNode::none) {
                m_bounds.include(
                    m_meshBounds[size_t(source.mesh)].transformed(m_worlds.back() * source.contentMatrix));
                ++m_uses[size_t(source.mesh)];
            }
        }
    }

    void addNodes() {
        if (std::ranges::count(m_uses, 0) == std::ssize(m_uses)) {
            giveUp(Text::tr("it has no triangles"));
        }
        m_offset = farOffsetOf(m_bounds, m_scene.metresPerUnit());
        const Placed top{noKey, translationBy(m_scene.space * -m_offset)};
        for (size_t index = 0; index < m_scene.nodes.size(); ++index) {
            const int parent = m_scene.nodes[index].parent;
            m_placed.push_back(add(index, parent == ParsedNode::none ? top : m_placed[size_t(parent)]));
            m_builder.options().progress(0.6 + 0.4 * double(index + 1) / double(m_scene.nodes.size()));
        }
    }

private:
    struct Placed {
        Key key = noKey;
        /// The node's matrix in the file is its Transform times this, which its mesh and children make up
        /// for.
        glm::dmat4 rest{1};
    };

    Placed add(size_t index, const Placed& parent) {
        const ParsedNode& source = m_scene.nodes[index];
        Node node = source.node;
        node.parent = parent.key;
        const glm::dmat4 given = parent.rest * m_space * source.matrix * glm::inverse(m_space);
        const bool isAimed = node.kind != Kind::Group;
        const glm::dmat4 rest =
            isAimed ? aim(node, given, source.contentMatrix) : place(node, given, pivotOf(index));
        if (source.mesh != ParsedNode::none) {
            node.kind = Kind::Mesh;
            node.name = node.name.isEmpty() ? QFileInfo(m_builder.path()).completeBaseName() : node.name;
            node.set(Field::Mesh, meshOf(size_t(source.mesh), rest * m_space * source.contentMatrix));
        }
        if (source.luxAt) {
            const double distance = glm::distance(glm::dvec3(m_worlds[index][3]), m_bounds.center());
            const double metres =
                std::max(distance, glm::length(m_bounds.size()) / 4) * m_scene.metresPerUnit();
            setClamped(node, Field::Intensity, source.luxAt(metres) * metres * metres);
        }
        if (parent.key == noKey && m_offset != glm::dvec3(0)) {
            node.set(Field::Properties, noticeMapOffset(m_offset, m_builder, m_scene.space));
        }
        return {m_builder.addNode(std::move(node)), rest};
    }

    /// Where the node's origin is to be, in its own space. It moves only to keep large numbers out of floats.
    glm::dvec3 pivotOf(size_t index) const {
        const ParsedNode& source = m_scene.nodes[index];
        const glm::dmat4& world = m_worlds[index];
        if (source.mesh != ParsedNode::none) {
            return farOffsetOf(m_meshBounds[size_t(source.mesh)].transformed(source.contentMatrix),
                               m_scene.metresPerUnit() * glm::length(world[0]));
        }
        const glm::dvec3 fromMiddle = glm::dvec3(world[3]) - m_offset;
        const bool isLeftBehind =
            m_offset != glm::dvec3(0) && glm::length(fromMiddle) > glm::length(m_bounds.size());
        return isLeftBehind && std::isnormal(glm::determinant(world))
                   ? glm::inverse(world) * glm::dvec4(m_offset, 1)
                   : glm::dvec4(0);
    }

    static Decomposed decomposeFinite(const Node& node, const glm::dmat4& matrix) {
        for (int column = 0; column < 4; ++column) {
            if (!(glm::length(matrix[column]) < std::numeric_limits<float>::max())) {
                giveUp(Text::tr("the transform of \"%1\" holds a number that is not finite")
                           .arg(node.name.left(80)));
            }
        }
        return decompose(matrix);
    }

    /// These two set the node's Transform, and give the rest of its matrix.
    glm::dmat4 place(Node& node, const glm::dmat4& given, glm::dvec3 pivot) const {
        const auto [transform, isExact] = decomposeFinite(node, given * translationBy(m_scene.space * pivot));
        node.transform = transform;
        if (isExact) {
            return translationBy(m_scene.space * -pivot);
        }
        if (!std::isnormal(transform.scale.x * transform.scale.y * transform.scale.z)) {
            node.transform.scale = glm::vec3(1);
        }
        return glm::inverse(node.transform.matrix()) * given;
    }

    glm::dmat4 aim(Node& node, const glm::dmat4& given, const glm::dmat4& contentMatrix) const {
        node.transform = decomposeFinite(node, given * m_space * contentMatrix).transform;
        node.transform.scale = glm::vec3(1);
        return glm::inverse(node.transform.matrix()) * given;
    }

    MeshRef meshOf(size_t index, const glm::dmat4& matrix) {
        ParsedMesh& mesh = m_scene.meshes[index];
        const bool isLastUse = --m_uses[index] == 0;
        QHash<QByteArray, MeshRef>& versions = m_meshes[index];
        const QByteArray key(reinterpret_cast<const char*>(&matrix), sizeof(matrix));
        if (!versions.contains(key)) {
            // The reader has counted the first.
            if (!versions.isEmpty()) {
                m_builder.countTriangles(std::ssize(mesh.model.corners) - 2 * std::ssize(mesh.faces()));
            }
            versions.insert(
                key, m_builder.addMesh(storedMeshOf(isLastUse ? std::move(mesh) : ParsedMesh(mesh), matrix)));
        }
        return versions.value(key);
    }

    ParsedScene m_scene;
    PackageBuilder& m_builder;
    glm::dmat4 m_space;
    /// These four are in the file's space.
    std::vector<Bounds> m_meshBounds;
    std::vector<glm::dmat4> m_worlds;
    Bounds m_bounds;
    glm::dvec3 m_offset{0};
    /// How many of the nodes that are still to come have each mesh.
    std::vector<int> m_uses;
    /// Each mesh, by the bytes of the matrix that has gone into its vertices.
    std::map<size_t, QHash<QByteArray, MeshRef>> m_meshes;
    std::vector<Placed> m_placed;
};

} // namespace

double ParsedScene::metresPerUnit() const {
    return glm::length(space[0]);
}

int ParsedScene::addNode(ParsedNode node, int depth) {
    if (depth >= maxDepth) {
        giveUp(Text::tr("its objects are nested more than %1 deep").arg(maxDepth));
    }
    if (std::ssize(nodes) >= maxNodes) {
        giveUp(Text::tr("it has more than %1 million objects").arg(maxNodes / 1'000'000));
    }
    nodes.push_back(std::move(node));
    return int(nodes.size() - 1);
}

int ParsedScene::addMesh(ParsedMesh mesh) {
    if (mesh.faces().empty()) {
        return ParsedNode::none;
    }
    meshes.push_back(std::move(mesh));
    return int(meshes.size() - 1);
}

void addParsedScene(ParsedScene scene, PackageBuilder& builder) {
    ScenePlacer(std::move(scene), builder).addNodes();
}

QString creditFrom(const QString& title, const QString& author, const QStringList& terms) {
    QStringList parts;
    for (const QString& part : QStringList{author} + terms) {
        if (!part.trimmed().isEmpty() && !parts.contains(part.trimmed())) {
            parts.append(part.trimmed());
        }
    }
    if (!parts.isEmpty() && !title.trimmed().isEmpty()) {
        parts.prepend(u'"' + title.trimmed() + u'"');
    }
    return parts.join(", ");
}

} // namespace diorama
