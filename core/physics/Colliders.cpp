#include "core/physics/Colliders.h"

#include "core/evaluate/solids/ShapeGeometry.h"
#include "core/geometry/Edges.h"
#include "core/physics/ConvexHull.h"

#include <glm/ext/matrix_transform.hpp>

namespace diorama {
namespace {

using ColliderPieces = std::vector<std::shared_ptr<const Mesh>>;

/// In the space of the mesh. Empty if there are none with any room in them.
ColliderPieces convexPiecesOf(const Node& node, const Mesh& mesh) {
    ColliderPieces pieces;
    const auto add = [&](std::optional<Mesh> hull) {
        if (hull) {
            pieces.push_back(std::make_shared<const Mesh>(std::move(*hull)));
        }
    };
    if (!hasSeveralPieces(node)) {
        add(convexHullOf(mesh));
        return pieces;
    }
    for (const Hull& corners :
         hullsOfSolid(geometryOf(node)->parameters().solid).value_or(std::vector<Hull>())) {
        add(convexHullOf(corners));
    }
    return pieces;
}

Collider makeCollider(const Node& node, Collision collision, const std::shared_ptr<const Mesh>& mesh) {
    if (collision == Collision::Box) {
        return {collision, {mesh}};
    }
    ColliderPieces pieces = collision == Collision::Convex ? convexPiecesOf(node, *mesh) : ColliderPieces();
    return pieces.empty() ? Collider(Collision::Mesh, {mesh})
                          : Collider(Collision::Convex, std::move(pieces));
}

} // namespace

Collider::Collider(Collision form, std::vector<std::shared_ptr<const Mesh>> pieces)
    : m_form(form), m_pieces(std::move(pieces)) {
    for (const auto& piece : m_pieces) {
        m_triangles += piece->triangleCount();
    }
}

const std::vector<glm::vec3>& Collider::edges() const {
    if (m_edges.empty()) {
        for (const auto& piece : m_pieces) {
            for (quint32 index : edgesOf(*piece)) {
                m_edges.push_back(piece->vertices[index].position);
            }
        }
    }
    return m_edges;
}

std::optional<PlacedCollider> Colliders::of(const Node& node, Collision collision, const PlacedMesh& placed) {
    if (collision == Collision::None || placed.mesh->indices.empty()) {
        return std::nullopt;
    }
    auto [mesh, matrix] = placed;
    if (collision == Collision::Box) {
        matrix = glm::scale(glm::translate(matrix, mesh->bounds.center()), mesh->bounds.size());
        mesh = {std::shared_ptr<const Mesh>(), meshOf(Kind::Box)};
    }
    if (m_known.size() >= m_forgetsAt) {
        forgetUnused();
    }
    Known& known = m_known[{mesh.get(), collision}];
    if (!known.collider) {
        known = {mesh, std::make_shared<const Collider>(makeCollider(node, collision, mesh))};
    }
    known.isUsed = true;
    return PlacedCollider{known.collider, matrix};
}

void Colliders::forgetUnused() {
    std::erase_if(m_known, [](const auto& entry) { return !entry.second.isUsed; });
    for (auto& [key, known] : m_known) {
        known.isUsed = false;
    }
    m_forgetsAt = std::max(leastRemembered, 2 * m_known.size());
}

} // namespace diorama
