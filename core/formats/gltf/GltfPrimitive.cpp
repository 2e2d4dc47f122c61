#include "core/formats/gltf/GltfPrimitive.h"

#include <draco/compression/decode.h>

namespace diorama {
namespace {

/// As `keepUsedVertices`, in a time that does not depend on how far apart they lie.
std::vector<quint32> keepScatteredVertices(std::vector<quint32>& indices) {
    std::vector<quint32> used = indices;
    std::ranges::sort(used);
    used.erase(std::unique(used.begin(), used.end()), used.end());
    for (quint32& index : indices) {
        index = quint32(std::ranges::lower_bound(used, index) - used.begin());
    }
    return used;
}

/// Returns the vertices that are used, and renumbers the indices.
std::vector<quint32> keepUsedVertices(std::vector<quint32>& indices) {
    const auto [lowest, highest] = std::ranges::minmax(indices);
    if (highest - lowest > indices.size() * 16) {
        return keepScatteredVertices(indices);
    }
    std::vector<quint32> places(size_t(highest - lowest) + 1);
    for (quint32 index : indices) {
        places[index - lowest] = 1;
    }
    std::vector<quint32> used;
    for (quint32 offset = 0; offset < places.size(); ++offset) {
        if (std::exchange(places[offset], quint32(used.size())) != 0) {
            used.push_back(lowest + offset);
        }
    }
    for (quint32& index : indices) {
        index = places[index - lowest];
    }
    return used;
}

[[noreturn]] void refuseDraco() {
    giveUp(Text::tr("its Draco data is damaged"));
}

template <typename Component>
QByteArray dracoElements(const draco::PointAttribute& attribute, quint32 count, int components) {
    const size_t elementSize = sizeof(Component) * size_t(components);
    QByteArray bytes;
    bytes.reserve(count * qsizetype(elementSize));
    for (draco::PointIndex point(0); point < count; ++point) {
        std::array<Component, 4> element{};
        if (attribute.mapped_index(point).value() >= attribute.size() ||
            !attribute.ConvertValue(attribute.mapped_index(point), qint8(components), element.data())) {
            refuseDraco();
        }
        bytes.append(reinterpret_cast<const char*>(element.data()), qsizetype(elementSize));
    }
    return bytes;
}

quint32 checkedVertex(quint32 index, size_t vertexCount) {
    if (index >= vertexCount) {
        giveUp(Text::tr("the vertex index %1 is out of range: the mesh has %n vertices", nullptr,
                        int(vertexCount))
                   .arg(index));
    }
    return index;
}

} // namespace

GltfPrimitive::GltfPrimitive(GltfFile& file, GltfValue source) : m_file(file), m_source(source) {
    if (const GltfValue extension = source.extension("KHR_draco_mesh_compression")) {
        readDraco(extension);
    } else {
        const Accessor positions(file, source["attributes"].indexOf("POSITION"), 3);
        positions.checkIsStored();
        m_vertexCount = positions.size();
        readTriangles();
    }
    if (!m_indices.empty()) {
        m_used = keepUsedVertices(m_indices);
    }
}

void GltfPrimitive::readDraco(GltfValue extension) {
    const QByteArrayView bytes = m_file.view(extension.indexOf("bufferView"));
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), size_t(bytes.size()));
    auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    m_dracoAttributes = extension["attributes"];
    if (!decoded.ok() || !m_dracoAttributes["POSITION"]) {
        refuseDraco();
    }
    m_draco = std::move(decoded).value();
    m_vertexCount = m_draco->num_points();
    m_file.builder().countTriangles(m_draco->num_faces());
    m_indices.reserve(size_t{m_draco->num_faces()} * 3);
    for (draco::FaceIndex face(0); face < m_draco->num_faces(); ++face) {
        for (const draco::PointIndex& corner : m_draco->face(face)) {
            m_indices.push_back(checkedVertex(corner.value(), m_vertexCount));
        }
    }
}

void GltfPrimitive::readTriangles() {
    const int accessor = m_source["indices"].index();
    const auto given = accessor == -1 ? std::nullopt : std::optional(Accessor(m_file, accessor, 1));
    if (given) {
        given->checkIsStored();
    }
    const size_t count = given ? given->size() : m_vertexCount;
    const auto at = [&](size_t place) {
        return checkedVertex(given ? given->index(place) : quint32(place), m_vertexCount);
    };
    const qint64 mode = m_source["mode"].count(gl::triangles);
    const size_t triangleCount = mode == gl::triangles ? count / 3 : count - std::min<size_t>(count, 2);
    m_file.builder().countTriangles(qint64(triangleCount));
    m_indices.resize(triangleCount * 3);
    for (size_t triangle = 0; triangle < triangleCount; ++triangle) {
        std::array corners{triangle * 3, triangle * 3 + 1, triangle * 3 + 2};
        if (mode == gl::triangleStrip) {
            corners = {triangle, triangle + 1 + triangle % 2, triangle + 2 - triangle % 2};
        } else if (mode == gl::triangleFan) {
            corners = {triangle + 1, triangle + 2, 0};
        }
        std::ranges::transform(corners, &m_indices[triangle * 3], at);
    }
}

std::optional<Accessor> GltfPrimitive::checked(GltfValue accessor, int leastComponents) const {
    if (!accessor) {
        return {};
    }
    Accessor read(m_file, accessor.index(), leastComponents);
    if (read.size() < m_vertexCount) {
        giveUp(Text::tr("a mesh has fewer of %1 than of POSITION").arg(toQString(accessor.name())));
    }
    return read;
}

std::optional<Accessor> GltfPrimitive::attribute(const std::string& name, int leastComponents) const {
    const GltfValue accessor = m_source["attributes"][name];
    if (!accessor || !m_dracoAttributes[name]) {
        return checked(accessor, leastComponents);
    }
    const draco::PointAttribute* packed =
        m_draco->GetAttributeByUniqueId(quint32(m_dracoAttributes[name].index()));
    if (!packed || packed->num_components() < leastComponents || packed->num_components() > 4) {
        refuseDraco();
    }
    const GltfValue info = m_file.item("accessors", accessor.index());
    const int type = info.indexOf("componentType");
    const int components = packed->num_components();
    QByteArray elements = withComponentType(type, [&](auto component) {
        return dracoElements<decltype(component)>(*packed, m_draco->num_points(), components);
    });
    return Accessor(std::move(elements), type, components, info["normalized"].flag());
}

std::optional<Accessor> GltfPrimitive::displacement(qsizetype target, const std::string& name,
                                                    int leastComponents) const {
    const GltfValue targets = m_source["targets"];
    return target < targets.size() ? checked(targets.at(target)[name], leastComponents) : std::nullopt;
}

} // namespace diorama
