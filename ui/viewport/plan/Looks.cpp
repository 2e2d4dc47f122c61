#include "ui/viewport/plan/Looks.h"

namespace diorama::drawing {

quint32 Looks::use(const Node& node) {
    const Look look{node.kind, node.get<MeshRef>(Field::Mesh), node.get<AssetName>(Field::Texture)};
    const auto [entry, isNew] =
        m_indices.try_emplace({look.kind, look.mesh.name, look.picture}, quint32(m_looks.size()));
    if (isNew) {
        m_looks.push_back(look);
    }
    ++m_looks[entry->second].users;
    return entry->second;
}

void Looks::release(quint32 index) {
    --m_looks[index].users;
}

void Looks::releaseAll() {
    for (Look& look : m_looks) {
        look.users = 0;
    }
}

} // namespace diorama::drawing
