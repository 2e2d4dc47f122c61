// What a node collides with in the game. The overlay, walking and the export to an engine all ask here.
//
//  - A box lies around the node's own mesh, and turns with the node.
//  - A convex block-out shape is the convex pieces that fill it, so a doorway stays open. Any other mesh is
//    its hull. One that is flat, or whose cuts are too intricate, collides as a mesh instead.
//  - A mesh is the node's own triangles.
#pragma once

#include "core/evaluate/Collision.h"
#include "core/evaluate/NodeGeometry.h"

#include <map>

namespace diorama {

/// Nodes with one mesh share it, and all boxes share one.
class Collider {
public:
    Collider(Collision form, std::vector<std::shared_ptr<const Mesh>> pieces);

    Collision form() const { return m_form; }
    /// Each is closed and convex, unless the form is a mesh.
    const std::vector<std::shared_ptr<const Mesh>>& pieces() const { return m_pieces; }
    qsizetype triangleCount() const { return m_triangles; }
    /// The two ends of each edge. They are found when they are first asked for.
    const std::vector<glm::vec3>& edges() const;

private:
    Collision m_form;
    std::vector<std::shared_ptr<const Mesh>> m_pieces;
    qsizetype m_triangles = 0;
    mutable std::vector<glm::vec3> m_edges;
};

struct PlacedCollider {
    std::shared_ptr<const Collider> collider;
    /// From the pieces to the world.
    glm::dmat4 matrix{1};
};

/// It remembers what it has worked out by mesh, so moving a node, or resizing a plain shape, costs nothing.
class Colliders {
public:
    /// `collision` is the node's `collisionOfSurface`, and `placed` its `placedMesh`. Nothing if it has none
    /// of either.
    std::optional<PlacedCollider> of(const Node& node, Collision collision, const PlacedMesh& placed);

    /// It forgets those that nobody has asked for in a while.
    size_t size() const { return m_known.size(); }

private:
    struct Known {
        /// Held, so that no other mesh gets its address.
        std::shared_ptr<const Mesh> mesh;
        std::shared_ptr<const Collider> collider;
        bool isUsed = true;
    };

    static constexpr size_t leastRemembered = 64;

    void forgetUnused();

    std::map<std::pair<const Mesh*, Collision>, Known> m_known;
    size_t m_forgetsAt = leastRemembered;
};

} // namespace diorama
