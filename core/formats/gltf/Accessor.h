// Reads a glTF accessor in any layout: interleaved, quantised, sparse, or all zeros.
#pragma once

#include "core/formats/gltf/GltfFile.h"

namespace diorama {

class Accessor {
public:
    /// Checks that it lies within its buffers, and that an element has at least so many components.
    Accessor(const tinygltf::Model& model, int index, int leastComponents);

    size_t size() const { return m_info.count; }
    /// A missing fourth component is 1, as a colour's alpha is.
    glm::vec4 vector(size_t element) const;
    quint32 index(size_t element) const;

private:
    /// Null for an element that is all zeros.
    const char* find(size_t element) const;
    void readSparse(const tinygltf::Model& model);
    const char* checkedRun(const tinygltf::Model& model, int view, size_t offset, size_t count, size_t stride,
                           size_t elementSize) const;

    int m_index;
    const tinygltf::Accessor& m_info;
    int m_components;
    size_t m_componentSize;
    const char* m_first = nullptr;
    size_t m_stride = 0;
    QHash<size_t, const char*> m_replaced;
};

} // namespace diorama
