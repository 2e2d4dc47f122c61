#include "ui/viewport/batching/BatchKeys.h"

#include "core/evaluate/solids/ShapeSurface.h"

namespace diorama::drawing {

Node BatchKey::asNode() const {
    return Node{.kind = kind}
        .with(Field::Texture, picture)
        .with(Field::Material, material)
        .with(Field::Materials, materials);
}

quint32 BatchKeys::use(const Node& node) {
    BatchKey key{node.kind, node.get<MeshRef>(Field::Mesh), node.get<AssetName>(Field::Texture), 0,
                 meshOfShape(node)};
    key.material = node.get<Key>(Field::Material);
    key.materials = node.get<Properties>(Field::Materials);
    const QByteArray byPart = key.materials.isEmpty() ? QByteArray() : key.materials.toJson();
    const auto [entry, isNew] = m_indices.try_emplace(
        {key.shape.get(), key.mesh.name, key.picture, key.material, byPart}, quint32(m_keys.size()));
    if (isNew && key.shape && !m_dropped.empty()) {
        entry->second = m_dropped.back();
        m_dropped.pop_back();
        m_keys[entry->second] = key;
    } else if (isNew) {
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

void BatchKeys::dropUnusedShapes() {
    std::erase_if(m_indices, [this](const auto& entry) {
        BatchKey& key = m_keys[entry.second];
        if (key.users > 0 || !key.shape) {
            return false;
        }
        key = {};
        m_dropped.push_back(entry.second);
        return true;
    });
}

} // namespace diorama::drawing
