#include "core/formats/gltf/Accessor.h"

#include <QtEndian>

namespace diorama {
namespace {

template <typename Component>
glm::vec4 componentsAt(const char* bytes, int count, bool isNormalized) {
    glm::vec4 vector(0, 0, 0, 1);
    for (int index = 0; index < count; ++index, bytes += sizeof(Component)) {
        vector[index] = float(qFromLittleEndian<Component>(bytes));
        if (std::is_integral_v<Component> && isNormalized) {
            vector[index] = std::max(vector[index] / float(std::numeric_limits<Component>::max()), -1.0F);
        }
    }
    return vector;
}

quint32 wholeNumberAt(const char* bytes, int componentType) {
    switch (componentType) {
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return quint8(*bytes);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return qFromLittleEndian<quint16>(bytes);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return qFromLittleEndian<quint32>(bytes);
    default:
        giveUp(Text::tr("its indices are not unsigned whole numbers"));
    }
}

size_t sizeOfComponent(int componentType) {
    const int size = tinygltf::GetComponentSizeInBytes(uint32_t(componentType));
    if (size < 1 || size > 4 || componentType == TINYGLTF_COMPONENT_TYPE_INT) {
        giveUp(Text::tr("glTF has no component type %1").arg(componentType));
    }
    return size_t(size);
}

} // namespace

Accessor::Accessor(const tinygltf::Model& model, int index, int leastComponents)
    : m_index(index), m_info(itemOf(model.accessors, index, "accessors")),
      m_components(tinygltf::GetNumComponentsInType(uint32_t(m_info.type))),
      m_componentSize(sizeOfComponent(m_info.componentType)) {
    if (m_components < leastComponents || m_components > 4) {
        giveUp(Text::tr("accessor %1 has the wrong type for its use").arg(index));
    }
    const size_t elementSize = size_t(m_components) * m_componentSize;
    if (m_info.bufferView != -1) {
        m_stride =
            std::max(itemOf(model.bufferViews, m_info.bufferView, "bufferViews").byteStride, elementSize);
        m_first = checkedRun(model, m_info.bufferView, m_info.byteOffset, size(), m_stride, elementSize);
    }
    if (size() > size_t(maxModelTriangles) * 3) {
        giveUp(Text::tr("accessor %1 claims to have %2 elements").arg(index).arg(size()));
    }
    if (m_info.sparse.isSparse) {
        readSparse(model);
    }
}

const char* Accessor::checkedRun(const tinygltf::Model& model, int view, size_t offset, size_t count,
                                 size_t stride, size_t elementSize) const {
    const QByteArrayView bytes = bytesOfView(model, view);
    const size_t room = size_t(bytes.size()) - std::min(offset, size_t(bytes.size()));
    if (count > 0 && (room < elementSize || count - 1 > (room - elementSize) / stride)) {
        giveUp(Text::tr("accessor %1 reaches past the end of its buffer view").arg(m_index));
    }
    return bytes.end() - room;
}

void Accessor::readSparse(const tinygltf::Model& model) {
    const auto& [count, isSparse, indices, values] = m_info.sparse;
    const size_t indexSize = sizeOfComponent(indices.componentType);
    const size_t valueSize = size_t(m_components) * m_componentSize;
    const char* index = checkedRun(model, indices.bufferView, size_t(indices.byteOffset), size_t(count),
                                   indexSize, indexSize);
    const char* value =
        checkedRun(model, values.bufferView, size_t(values.byteOffset), size_t(count), valueSize, valueSize);
    for (int left = count; left > 0; --left, index += indexSize, value += valueSize) {
        const size_t element = wholeNumberAt(index, indices.componentType);
        if (element >= size()) {
            giveUp(Text::tr("a sparse index of accessor %1 is out of range").arg(m_index));
        }
        m_replaced.insert(element, value);
    }
}

const char* Accessor::find(size_t element) const {
    const char* stored = m_first ? m_first + element * m_stride : nullptr;
    return m_replaced.isEmpty() ? stored : m_replaced.value(element, stored);
}

glm::vec4 Accessor::vector(size_t element) const {
    static constexpr std::array<char, sizeof(glm::vec4)> zeros{};
    const char* bytes = find(element);
    bytes = bytes ? bytes : zeros.data();
    switch (m_info.componentType) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return componentsAt<qint8>(bytes, m_components, m_info.normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return componentsAt<quint8>(bytes, m_components, m_info.normalized);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return componentsAt<qint16>(bytes, m_components, m_info.normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return componentsAt<quint16>(bytes, m_components, m_info.normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return componentsAt<quint32>(bytes, m_components, m_info.normalized);
    default:
        return componentsAt<float>(bytes, m_components, false);
    }
}

quint32 Accessor::index(size_t element) const {
    const char* bytes = find(element);
    return bytes ? wholeNumberAt(bytes, m_info.componentType) : 0;
}

} // namespace diorama
