// What instances must have in common to share a draw call. All else about them lies in their slots.
#pragma once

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
};

class BatchKeys {
public:
    /// Counts one more user of the node's key, and returns its index, which stays its own.
    quint32 use(const Node& node);
    void release(quint32 index);
    void releaseAll();

    const std::vector<BatchKey>& all() const { return m_keys; }

private:
    std::vector<BatchKey> m_keys;
    std::map<std::tuple<Kind, AssetName, AssetName>, quint32> m_indices;
};

} // namespace diorama::drawing
