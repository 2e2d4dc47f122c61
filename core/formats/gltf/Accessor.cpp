#include "core/formats/gltf/Accessor.h"

#include <QtEndian>

namespace diorama {
namespace {

constexpr int matrixComponents = 16;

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
    case gl::unsignedByte:
        return quint8(*bytes);
    case gl::unsignedShort:
        return qFromLittleEndian<quint16>(bytes);
    case gl::unsignedInt:
        return qFromLittleEndian<quint32>(bytes);
    default:
        giveUp(Text::tr("its indices are not unsigned whole numbers"));
    }
}

size_t sizeOfComponent(int componentType) {
    return withComponentType(componentType, [](auto component) { return sizeof(component); });
}

/// 0 for a type that we have no use for.
int componentsInType(std::string_view type) {
    constexpr std::array<std::pair<std::string_view, int>, 5> types{
        {{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", matrixComponents}}};
    const auto* found = std::ranges::find(types, type, &std::pair<std::string_view, int>::first);
    return found == types.end() ? 0 : found->second;
}

} // namespace

Accessor::Accessor(GltfFile& file, int index, int leastComponents) : m_index(index) {
    const GltfValue info = file.item("accessors", index);
    m_componentType = info.indexOf("componentType");
    m_components = componentsInType(info["type"].view());
    m_isNormalized = info["normalized"].flag();
    m_elementSize = size_t(m_components) * sizeOfComponent(m_componentType);
    m_size = size_t(info.countOf("count"));
    if (m_components < leastComponents || m_components > std::max(leastComponents, 4)) {
        giveUp(Text::tr("accessor %1 has the wrong type for its use").arg(index));
    }
    if (const int view = info["bufferView"].index(); view != -1) {
        m_stride = std::max(size_t(file.item("bufferViews", view)["byteStride"].count(0)), m_elementSize);
        m_first = checkedRun(file, info, m_size, m_stride, m_elementSize);
    } else {
        static constexpr std::array<char, sizeof(glm::mat4)> zeros{};
        m_first = zeros.data();
    }
    if (m_size > size_t(maxModelTriangles) * 3) {
        giveUp(Text::tr("accessor %1 claims to have %2 elements").arg(index).arg(m_size));
    }
    if (const GltfValue sparse = info["sparse"]) {
        readSparse(file, sparse);
    }
}

Accessor::Accessor(QByteArray elements, int componentType, int components, bool isNormalized)
    : m_componentType(componentType), m_components(components), m_isNormalized(isNormalized),
      m_elementSize(size_t(components) * sizeOfComponent(componentType)),
      m_size(size_t(elements.size()) / m_elementSize), m_decoded(std::move(elements)),
      m_first(m_decoded.constData()), m_stride(m_elementSize) {}

const char* Accessor::checkedRun(GltfFile& file, GltfValue place, size_t count, size_t stride,
                                 size_t elementSize) const {
    const QByteArrayView bytes = file.view(place.indexOf("bufferView"));
    const auto room = size_t(std::max<qint64>(bytes.size() - place["byteOffset"].count(0), 0));
    if (count > 0 && (room < elementSize || count - 1 > (room - elementSize) / stride)) {
        giveUp(Text::tr("accessor %1 reaches past the end of its buffer view").arg(m_index));
    }
    return bytes.end() - room;
}

void Accessor::readSparse(GltfFile& file, GltfValue sparse) {
    const auto count = size_t(sparse.countOf("count"));
    const int indexType = sparse["indices"].indexOf("componentType");
    const size_t indexSize = sizeOfComponent(indexType);
    const char* index = checkedRun(file, sparse["indices"], count, indexSize, indexSize);
    const char* value = checkedRun(file, sparse["values"], count, m_elementSize, m_elementSize);
    for (size_t left = count; left > 0; --left, index += indexSize, value += m_elementSize) {
        const size_t element = wholeNumberAt(index, indexType);
        if (element >= m_size) {
            giveUp(Text::tr("a sparse index of accessor %1 is out of range").arg(m_index));
        }
        m_replaced.insert(element, value);
    }
}

void Accessor::checkIsStored() const {
    constexpr size_t spare = 1000;
    if (m_stride == 0 && m_size > size_t(m_replaced.size()) * 3 + spare) {
        giveUp(Text::tr("accessor %1 claims to have %2 elements").arg(m_index).arg(m_size));
    }
}

const char* Accessor::find(size_t element) const {
    const char* stored = m_first + element * m_stride;
    return m_replaced.isEmpty() ? stored : m_replaced.value(element, stored);
}

glm::vec4 Accessor::vectorAt(const char* bytes) const {
    return withComponentType(m_componentType, [&](auto component) {
        return componentsAt<decltype(component)>(bytes, std::min(m_components, 4), m_isNormalized);
    });
}

glm::vec4 Accessor::difference(size_t element) const {
    return vector(element) - glm::vec4(0, 0, 0, m_components < 4 ? 1 : 0);
}

glm::mat4 Accessor::matrix(size_t element) const {
    const auto column = [&](size_t index) { return vectorAt(find(element) + index * m_elementSize / 4); };
    return {column(0), column(1), column(2), column(3)};
}

quint32 Accessor::index(size_t element) const {
    return wholeNumberAt(find(element), m_componentType);
}

} // namespace diorama
