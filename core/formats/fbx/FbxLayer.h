// A layer element of an FBX mesh: its normals, say, or one set of its texture coordinates.
#pragma once

#include "core/formats/PackageBuilder.h"
#include "core/formats/fbx/FbxRecord.h"

namespace diorama {

/// One corner of a polygon, by each of the numbers that a layer element may go by.
struct FbxCorner {
    size_t corner = 0;
    size_t position = 0;
    size_t polygon = 0;
};

class FbxLayer {
public:
    FbxLayer() = default;
    /// A value is `width` numbers of the array `valuesName`, and `indicesName` may choose among those.
    /// `counts` has how many of each the mesh has. An element that is too short for them counts as empty,
    /// with a notice.
    FbxLayer(const FbxRecord& element, std::string_view valuesName, std::string_view indicesName,
             size_t width, FbxCorner counts, PackageBuilder& builder);

    size_t size() const { return m_numbers.size() / m_width; }
    /// Filled up with ones.
    glm::dvec4 value(size_t index) const;
    /// Of the corner's value, or `noIndex`. It gives up on an index that is out of range.
    quint32 indexAt(const FbxCorner& corner) const;
    /// For an element that holds one whole number for each polygon. It is negative if there is none.
    qint32 wholeNumberAt(const FbxCorner& corner) const;

private:
    /// Null if all corners have the same value.
    size_t FbxCorner::*m_mapping = nullptr;
    std::vector<double> m_numbers;
    std::vector<qint32> m_indices;
    size_t m_width = 1;
};

/// The geometry's elements of that name, in the order of their layers.
std::vector<const FbxRecord*> fbxElementsOf(const FbxRecord& geometry, std::string_view name);

} // namespace diorama
