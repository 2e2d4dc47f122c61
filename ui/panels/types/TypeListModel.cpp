#include "ui/panels/types/TypeListModel.h"

#include "ui/commands/types/TypeEditing.h"

namespace diorama {

void TypeListModel::show(const Scene& shown, const Query& query) {
    reflow([&] {
        m_rows = sortedTypes(shown);
        m_rows.removeIf([&](const NodeRef& type) { return !query.matches(displayName(*type)); });
        m_counts.clear();
        for (const NodeRef& type : std::as_const(m_rows)) {
            // Without prefabs each user is an object, and the scene has counted them.
            m_counts.append(shown.hasPrefabs() ? objectsOfType(shown, type->key).size()
                                               : shown.userCount(type->key));
        }
        return m_rows.size();
    });
}

int TypeListModel::countAt(int row) const {
    return int(m_counts.at(row));
}

int TypeListModel::rowOfId(RowId id) const {
    const auto found = std::ranges::find(m_rows, Key{id.first}, &Node::key);
    return found == m_rows.end() ? -1 : int(found - m_rows.begin());
}

QString TypeListModel::toolTipAt(int row) const {
    return textAt(row) + u'\n' +
           tr("Click: edit it in the inspector · Double-click: place one · Right-click: more");
}

} // namespace diorama
