// What instances must have in common to share a draw call. All else about them lies in their slots.
#pragma once

#include "core/geometry/Mesh.h"
#include "core/scene/Node.h"

#include <map>

namespace diorama::drawing {

struct BatchKey {
    Kind kind = Kind::Box;
    /// Of a mesh node.
    MeshRef mesh;
    /// In place of its own colour picture, unless it is null.
    AssetName picture;
    qsizetype users = 0;
    /// Of a shape.
    std::shared_ptr<const Mesh> shape;
    /// The node's two fields of these names. What the materials hold is no part of the key, so changing one
    /// touches no slot.
    Key material = noKey;
    Properties materials;

    bool namesMaterials() const { return material != noKey || !materials.isEmpty(); }
    /// A node with just what the key has.
    Node asNode() const;
};

class BatchKeys {
public:
    /// Counts one more user of the node's key, and returns its index, which stays its own until it is
    /// dropped.
    quint32 use(const Node& node);
    void release(quint32 index);
    void releaseAll();
    /// Drops the shapes' keys that have no user, and lets other shapes have their indices. Dragging a cut
    /// makes a new one for every frame.
    void dropUnusedShapes();

    const std::vector<BatchKey>& all() const { return m_keys; }

private:
    std::vector<BatchKey> m_keys;
    std::map<std::tuple<const Mesh*, AssetName, AssetName, Key, QByteArray>, quint32> m_indices;
    std::vector<quint32> m_dropped;
};

} // namespace diorama::drawing
