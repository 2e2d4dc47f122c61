#include "ui/viewport/batching/BatchKeys.h"

namespace diorama::drawing {

quint32 BatchKeys::use(const Node& node) {
    const BatchKey batchKey{node.kind, node.get<MeshRef>(Field::Mesh), node.get<AssetName>(Field::Texture)};
    const auto [entry, isNew] = m_indices.try_emplace({batchKey.kind, batchKey.mesh.name, batchKey.picture},
                                                      quint32(m_batchKeys.size()));
    if (isNew) {
        m_batchKeys.push_back(batchKey);
    }
    ++m_batchKeys[entry->second].users;
    return entry->second;
}

void BatchKeys::release(quint32 index) {
    --m_batchKeys[index].users;
}

void BatchKeys::releaseAll() {
    for (BatchKey& batchKey : m_batchKeys) {
        batchKey.users = 0;
    }
}

} // namespace diorama::drawing
