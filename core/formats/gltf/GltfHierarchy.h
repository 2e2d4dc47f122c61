// Which of a glTF file's nodes lie under which, and where they are.
#pragma once

#include "core/formats/gltf/GltfFile.h"

namespace diorama {

class GltfHierarchy {
public:
    /// Checks that the nodes form trees.
    explicit GltfHierarchy(GltfFile& file);

    /// The default one, which a file may lack.
    GltfValue scene() const;
    /// Those of the default scene, parents first.
    std::vector<int> nodesOfScene() const;
    /// -1 at the top.
    int parentOf(int node) const { return m_parents[size_t(node)]; }
    /// For each node of the file.
    std::vector<glm::dmat4> worldMatrices() const;

    /// As near as our nodes can have it.
    Transform transformOf(int node) const;

private:
    std::vector<int> withDescendants(std::vector<int> nodes) const;
    std::vector<int> roots() const;

    GltfFile& m_file;
    std::vector<int> m_parents;
};

/// From the four numbers x, y, z and w.
glm::quat rotationOfGltf(glm::vec4 numbers);

} // namespace diorama
