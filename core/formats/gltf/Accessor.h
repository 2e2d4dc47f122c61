// Reads a glTF accessor in any layout: interleaved, quantised, sparse, or all zeros.
#pragma once

#include "core/formats/gltf/GltfFile.h"
#include "core/formats/gltf/GltfNumbers.h"

namespace diorama {

class Accessor {
public:
    /// Checks that it lies within its buffers, and that an element has at least so many components. Only a
    /// matrix may have more than four.
    Accessor(GltfFile& file, int index, int leastComponents);
    /// Of elements that have been decoded, and lie side by side.
    Accessor(QByteArray elements, int componentType, int components, bool isNormalized);

    size_t size() const { return m_size; }
    /// Gives up if it is mostly zeros that the file does not store. For the positions or indices of a mesh,
    /// those would make a huge mesh with no area out of a few bytes.
    void checkIsStored() const;
    /// A missing fourth component is 1, as a colour's alpha is.
    glm::vec4 vector(size_t element) const { return vectorAt(find(element)); }
    /// Of a morph target, where a missing fourth component is 0.
    glm::vec4 difference(size_t element) const;
    glm::mat4 matrix(size_t element) const;
    quint32 index(size_t element) const;

private:
    const char* find(size_t element) const;
    glm::vec4 vectorAt(const char* bytes) const;
    void readSparse(GltfFile& file, GltfValue sparse);
    /// The first of `count` things, in the view and at the offset that `place` gives.
    const char* checkedRun(GltfFile& file, GltfValue place, size_t count, size_t stride,
                           size_t elementSize) const;

    int m_index = -1;
    int m_componentType = 0;
    int m_components = 0;
    bool m_isNormalized = false;
    size_t m_elementSize = 0;
    size_t m_size = 0;
    QByteArray m_decoded;
    const char* m_first = nullptr;
    size_t m_stride = 0;
    QHash<size_t, const char*> m_replaced;
};

/// Calls `visit` with a zero of the C++ type that glTF means by the number.
template <typename Visit>
auto withComponentType(int componentType, Visit visit) {
    switch (componentType) {
    case gl::signedByte:
        return visit(qint8{});
    case gl::unsignedByte:
        return visit(quint8{});
    case gl::signedShort:
        return visit(qint16{});
    case gl::unsignedShort:
        return visit(quint16{});
    case gl::unsignedInt:
        return visit(quint32{});
    case gl::singleFloat:
        return visit(float{});
    default:
        giveUp(Text::tr("glTF has no component type %1").arg(componentType));
    }
}

} // namespace diorama
