#include "ui/viewport/batching/BatchKeys.h"

namespace diorama::drawing {

quint32 BatchKeys::use(const Node& node) {
    const BatchKey key{node.kind, node.get<MeshRef>(Field::Mesh), node.get<AssetName>(Field::Texture)};
    const auto [entry, isNew] =
        m_indices.try_emplace({key.kind, key.mesh.name, key.picture}, quint32(m_keys.size()));
    if (isNew) {
        m_keys.push_back(key);
    }
    ++m_keys[entry->second].users;
    return entry->second;
}

void BatchKeys::release(quint32 index) {
    --m_keys[index].users;
}

void BatchKeys::releaseAll() {
    for (BatchKey& key : m_keys) {
        key.users = 0;
    }
}

} // namespace diorama::drawing
