#include "core/formats/fbx/FbxLayer.h"

#include "core/base/Text.h"
#include "core/formats/faces/IndexedModel.h"

namespace diorama {

FbxLayer::FbxLayer(const FbxRecord& element, std::string_view valuesName, std::string_view indicesName,
                   size_t width, FbxCorner counts, PackageBuilder& builder)
    : m_width(width) {
    const std::string_view mapping = element["MappingInformationType"].text();
    if (mapping == "ByPolygonVertex") {
        m_mapping = &FbxCorner::corner;
    } else if (mapping.starts_with("ByVert") || mapping == "ByControlPoint") {
        m_mapping = &FbxCorner::position;
    } else if (mapping == "ByPolygon") {
        m_mapping = &FbxCorner::polygon;
    } else if (mapping != "AllSame") {
        return;
    }
    m_numbers = element[valuesName].numbers();
    if (element["ReferenceInformationType"].text().starts_with("Index")) {
        m_indices = element[indicesName].indices();
    }
    const size_t length = m_indices.empty() ? size() : m_indices.size();
    // Some programs write one material for the whole mesh, and say that there is one for each polygon.
    if (length == 1 && width == 1) {
        m_mapping = nullptr;
    }
    if (length > 0 && m_mapping && length < counts.*m_mapping) {
        builder.leaveOut(Text::tr("\"%1\" that are too few for their mesh").arg(QLatin1String(valuesName)));
        m_numbers.clear();
    }
}

glm::dvec4 FbxLayer::value(size_t index) const {
    glm::dvec4 value(1);
    std::copy_n(&m_numbers[index * m_width], m_width, &value.x);
    return value;
}

quint32 FbxLayer::indexAt(const FbxCorner& corner) const {
    if (size() == 0) {
        return noIndex;
    }
    const size_t place = m_mapping ? corner.*m_mapping : 0;
    const qint64 index = m_indices.empty() ? qint64(place) : m_indices[place];
    if (index >= qint64(size())) {
        giveUp(Text::tr("a vertex index is out of range"));
    }
    return index < 0 ? noIndex : quint32(index);
}

qint32 FbxLayer::wholeNumberAt(const FbxCorner& corner) const {
    const quint32 index = indexAt(corner);
    return index == noIndex || !(std::abs(m_numbers[index]) < 2.147e9) ? -1 : qint32(m_numbers[index]);
}

std::vector<const FbxRecord*> fbxElementsOf(const FbxRecord& geometry, std::string_view name) {
    std::vector<const FbxRecord*> elements;
    for (const FbxRecord& child : geometry.children) {
        if (child.name == name) {
            elements.push_back(&child);
        }
    }
    std::ranges::stable_sort(elements, {}, [](const FbxRecord* element) {
        return clamped(element->number().value_or(0), 0, 1e6F);
    });
    return elements;
}

} // namespace diorama
