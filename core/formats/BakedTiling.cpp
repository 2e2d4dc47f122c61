#include "core/formats/BakedTiling.h"

#include "core/assets/MeshAssembly.h"
#include "core/evaluate/NodeGeometry.h"
#include "core/evaluate/solids/ShapeSurface.h"

#include <QCryptographicHash>
#include <glm/ext/matrix_transform.hpp>

#include <numeric>

namespace diorama {
namespace {

std::vector<quint32> anchorsOf(const StoredPart& part) {
    std::vector<quint32> anchors(part.positions.size());
    std::iota(anchors.begin(), anchors.end(), 0);
    const auto rootOf = [&](quint32 vertex) {
        while (anchors[vertex] != vertex) {
            vertex = anchors[vertex] = anchors[anchors[vertex]];
        }
        return vertex;
    };
    for (size_t corner = 0; corner < part.indices.size(); ++corner) {
        const quint32 one = rootOf(part.indices[corner]);
        const quint32 other = rootOf(part.indices[corner - corner % 3]);
        anchors[std::max(one, other)] = std::min(one, other);
    }
    for (quint32& anchor : anchors) {
        anchor = rootOf(anchor);
    }
    return anchors;
}

/// An export has a shape's size and centre in its vertices. The viewport takes the guides from the unit
/// shape.
glm::vec3 stretchToUndo(const Node& node) {
    const glm::vec3 stretch = stretchOf(node);
    return glm::mix(glm::vec3(1), stretch, glm::greaterThan(stretch, glm::vec3(0)));
}

/// glTF allows no infinity.
glm::vec2 asFiniteUv(glm::dvec2 uv) {
    return std::abs(uv.x) + std::abs(uv.y) < 1e30 ? glm::vec2(uv) : glm::vec2(0);
}

} // namespace

const TilingBaker::Split& TilingBaker::splitOf(const StoredPart& part, glm::vec3 stretch, glm::vec3 centre) {
    const auto [found, isNew] = m_splits.try_emplace(&part);
    if (!isNew) {
        return found->second;
    }
    std::vector<Vertex> vertices(part.positions.size());
    for (size_t index = 0; index < vertices.size(); ++index) {
        vertices[index].position = (part.positions[index] - centre) / stretch;
        if (!part.normals.empty()) {
            const glm::vec3 normal = part.normals[index];
            vertices[index].normal = stretch == glm::vec3(1) ? normal : glm::normalize(normal * stretch);
        }
    }
    const GuidedTriangles guided = guideTriangles(vertices, part.indices);
    Split& split = found->second;
    split.part = {.positions = guided.spread(part.positions),
                  .normals = guided.spread(part.normals),
                  .colors = guided.spread(part.colors),
                  .indices = guided.indices,
                  .carried = part.carried};
    split.guides = guided.guides;
    split.anchors = anchorsOf(split.part);
    return split;
}

BakedPart TilingBaker::bake(const StoredPart& part, const ResolvedMaterial& resolved, const Node& node,
                            const glm::dmat4& world) {
    const glm::dmat3 tiling(resolved.uvTransform);
    std::vector<glm::vec2> uvs;
    if (!resolved.isTiledByMetre) {
        if (tiling != glm::dmat3(1)) {
            for (glm::vec2 uv : uvsOf(part, boundsOf(node))) {
                uvs.push_back(asFiniteUv(tiling * glm::dvec3(uv, 1)));
            }
        }
        return {part, std::move(uvs)};
    }
    const glm::vec3 stretch = stretchToUndo(node);
    const auto centre = node.get<glm::vec3>(Field::Centre);
    const Split& split = splitOf(part, stretch, centre);
    const glm::dmat4 meshToWorld = glm::scale(glm::translate(world, glm::dvec3(centre)), glm::dvec3(stretch));
    std::vector<glm::dvec2> exact;
    for (size_t index = 0; index < split.guides.size(); ++index) {
        const glm::dvec2 metres =
            metreUv((split.part.positions[index] - centre) / stretch, split.guides[index], meshToWorld);
        exact.emplace_back(tiling * glm::dvec3(metres, 1));
        // Each face drops its whole repeats. That keeps floats exact far from the origin, and makes copies
        // equal that lie whole repeats apart. The margin is for the many faces that begin on a whole one.
        constexpr double margin = 0.013;
        uvs.push_back(asFiniteUv(exact[index] - glm::floor(exact[split.anchors[index]] + margin)));
    }
    return {split.part, std::move(uvs)};
}

QByteArray fingerprintOf(const std::vector<glm::vec2>& uvs) {
    // A texel of a large picture.
    constexpr float steps = 4096;
    std::vector<glm::vec2> rounded;
    rounded.reserve(uvs.size());
    for (glm::vec2 uv : uvs) {
        rounded.push_back(glm::floor(uv * steps + 0.5F));
    }
    return QCryptographicHash::hash(QByteArrayView(std::as_bytes(std::span(rounded))),
                                    QCryptographicHash::Sha256);
}

} // namespace diorama
