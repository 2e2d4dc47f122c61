#include "core/formats/gltf/GltfHierarchy.h"

#include <QSet>

namespace diorama {
namespace {

std::optional<glm::dmat4> matrixOfGltfNode(GltfValue node) {
    const GltfValue numbers = node["matrix"];
    if (numbers.size() == 0) {
        return {};
    }
    glm::dmat4 matrix(1);
    for (int index = 0; index < 16; ++index) {
        matrix[index / 4][index % 4] = numbers.at(index).number(0);
    }
    return matrix;
}

} // namespace

GltfHierarchy::GltfHierarchy(GltfFile& file)
    : m_file(file), m_parents(size_t(file.root()["nodes"].size()), -1) {
    for (int node = 0; node < std::ssize(m_parents); ++node) {
        for (const GltfValue& item : file.item("nodes", node)["children"].items()) {
            const int child = item.index();
            checkGltfIndex(child, std::ssize(m_parents), "nodes");
            if (std::exchange(m_parents[size_t(child)], node) != -1) {
                giveUp(Text::tr("object %1 has two parents, or is part of a cycle").arg(child));
            }
        }
    }
    if (withDescendants(roots()).size() < m_parents.size()) {
        giveUp(Text::tr("its objects form a cycle: one lies under itself"));
    }
}

std::vector<int> GltfHierarchy::roots() const {
    std::vector<int> nodes;
    for (int node = 0; node < std::ssize(m_parents); ++node) {
        if (parentOf(node) == -1) {
            nodes.push_back(node);
        }
    }
    return nodes;
}

std::vector<int> GltfHierarchy::withDescendants(std::vector<int> nodes) const {
    for (size_t place = 0; place < nodes.size(); ++place) {
        for (const GltfValue& child : m_file.item("nodes", nodes[place])["children"].items()) {
            nodes.push_back(child.index());
        }
    }
    return nodes;
}

GltfValue GltfHierarchy::scene() const {
    const GltfValue root = m_file.root();
    return root["scenes"].size() == 0 ? GltfValue()
                                      : m_file.item("scenes", std::max(root["scene"].index(), 0));
}

std::vector<int> GltfHierarchy::nodesOfScene() const {
    QSet<int> listed;
    for (const GltfValue& item : scene()["nodes"].items()) {
        int node = item.index();
        checkGltfIndex(node, std::ssize(m_parents), "nodes");
        for (int depth = 0; parentOf(node) != -1 && depth < maxDepth; ++depth) {
            node = parentOf(node);
        }
        listed.insert(node);
    }
    std::vector<int> tops = roots();
    if (scene()) {
        std::erase_if(tops, [&](int node) { return !listed.contains(node); });
    }
    return withDescendants(std::move(tops));
}

std::vector<glm::dmat4> GltfHierarchy::worldMatrices() const {
    std::vector<glm::dmat4> worlds(m_parents.size());
    for (int node : withDescendants(roots())) {
        const std::optional<glm::dmat4> given = matrixOfGltfNode(m_file.item("nodes", node));
        const glm::dmat4 own = given ? *given : transformOf(node).matrix();
        worlds[size_t(node)] = parentOf(node) == -1 ? own : worlds[size_t(parentOf(node))] * own;
    }
    return worlds;
}

Transform GltfHierarchy::transformOf(int node) const {
    const GltfValue source = m_file.item("nodes", node);
    if (const std::optional<glm::dmat4> matrix = matrixOfGltfNode(source)) {
        return m_file.builder().transformOf(*matrix, source["name"].text());
    }
    return {source["translation"].vector(glm::vec3(0)),
            rotationOfGltf(source["rotation"].vector(glm::vec4(0, 0, 0, 1))),
            source["scale"].vector(glm::vec3(1))};
}

glm::quat rotationOfGltf(glm::vec4 numbers) {
    return normalized(glm::quat(numbers.w, numbers.x, numbers.y, numbers.z));
}

} // namespace diorama
