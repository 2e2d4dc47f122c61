// Works a material node's tiling into texture coordinates, which every program that reads an export follows.
#pragma once

#include "core/assets/MeshBlob.h"
#include "core/evaluate/NodeMaterial.h"
#include "core/geometry/MetreTiling.h"

#include <map>

namespace diorama {

struct BakedPart {
    const StoredPart& part;
    /// In place of the part's first set. Empty if there was nothing to bake.
    std::vector<glm::vec2> uvs;
    bool isBaked() const { return !uvs.empty(); }
};

class TilingBaker {
public:
    /// The part must stay where it is while this lives. Tiling by the metre splits some vertices, and then
    /// gives another part, which all copies share.
    BakedPart bake(const StoredPart& part, const ResolvedMaterial& resolved, const Node& node,
                   const glm::dmat4& world);

private:
    struct Split {
        StoredPart part;
        std::vector<TilingGuide> guides;
        /// For each vertex, the first of those that triangles join it to.
        std::vector<quint32> anchors;
    };

    const Split& splitOf(const StoredPart& part, glm::vec3 stretch, glm::vec3 centre);

    std::map<const StoredPart*, Split> m_splits;
};

/// The same for coordinates that differ only by rounding, nearly always.
QByteArray fingerprintOf(const std::vector<glm::vec2>& uvs);

} // namespace diorama
