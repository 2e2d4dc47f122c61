#include "core/formats/gltf/GltfSkin.h"

#include <glm/matrix.hpp>

namespace diorama {
namespace {

/// Up to four joints for each vertex.
struct JointSet {
    Accessor joints;
    Accessor weights;
};

std::vector<JointSet> jointSetsOf(const GltfPrimitive& primitive) {
    std::vector<JointSet> sets;
    while (true) {
        const std::string number = std::to_string(sets.size());
        std::optional<Accessor> joints = primitive.attribute("JOINTS_" + number, 4);
        std::optional<Accessor> weights = primitive.attribute("WEIGHTS_" + number, 4);
        if (!joints || !weights) {
            return sets;
        }
        sets.push_back({std::move(*joints), std::move(*weights)});
    }
}

glm::dmat4 blendedJoints(const std::vector<JointSet>& sets, const std::vector<glm::dmat4>& joints,
                         size_t vertex) {
    glm::dmat4 sum(0);
    double total = 0;
    for (const JointSet& set : sets) {
        const glm::vec4 numbers = set.joints.vector(vertex);
        const glm::vec4 weights = set.weights.vector(vertex);
        for (int slot = 0; slot < 4; ++slot) {
            if (weights[slot] > 0) {
                const auto joint = int(clamped(numbers[slot], -1, 1e9F));
                checkGltfIndex(joint, std::ssize(joints), "joints");
                sum += joints[size_t(joint)] * double(weights[slot]);
                total += weights[slot];
            }
        }
    }
    // Weights should add up to 1. Where they do not, Blender and three.js both do this.
    return total > 0 ? sum / total : joints.front();
}

} // namespace

std::vector<glm::dmat4> jointMatrices(GltfFile& file, int skin, const std::vector<glm::dmat4>& worlds) {
    const GltfValue source = file.item("skins", skin);
    std::vector<glm::dmat4> matrices;
    for (const GltfValue& joint : source["joints"].items()) {
        checkGltfIndex(joint.index(), std::ssize(worlds), "nodes");
        matrices.push_back(worlds[size_t(joint.index())]);
    }
    if (const int accessor = source["inverseBindMatrices"].index(); accessor != -1) {
        const Accessor inverses(file, accessor, 16);
        if (inverses.size() < matrices.size()) {
            giveUp(Text::tr("skin %1 has fewer inverse bind matrices than joints").arg(skin));
        }
        for (size_t joint = 0; joint < matrices.size(); ++joint) {
            matrices[joint] *= glm::dmat4(inverses.matrix(joint));
        }
    }
    return matrices;
}

void applySkin(const GltfPrimitive& primitive, const std::vector<glm::dmat4>& joints, StoredPart& part) {
    const std::vector<JointSet> sets = joints.empty() ? std::vector<JointSet>() : jointSetsOf(primitive);
    if (sets.empty()) {
        return;
    }
    std::vector<bool> isMirrored(part.positions.size());
    for (size_t vertex = 0; vertex < part.positions.size(); ++vertex) {
        const glm::dmat4 matrix = blendedJoints(sets, joints, primitive.usedVertices()[vertex]);
        const glm::dmat3 turn(matrix);
        isMirrored[vertex] = glm::determinant(turn) < 0;
        part.positions[vertex] = matrix * glm::dvec4(part.positions[vertex], 1);
        if (!part.normals.empty()) {
            part.normals[vertex] = glm::normalize(glm::dvec3(part.normals[vertex]) * glm::inverse(turn));
        }
        if (!part.tangents.empty()) {
            glm::vec4& tangent = part.tangents[vertex];
            tangent = {glm::normalize(turn * glm::dvec3(tangent)),
                       isMirrored[vertex] ? -tangent.w : tangent.w};
        }
    }
    for (size_t first = 0; first < part.indices.size(); first += 3) {
        if (isMirrored[part.indices[first]]) {
            std::swap(part.indices[first + 1], part.indices[first + 2]);
        }
    }
}

} // namespace diorama
