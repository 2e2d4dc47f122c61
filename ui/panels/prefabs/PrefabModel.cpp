#include "ui/panels/prefabs/PrefabModel.h"

#include <QCollator>

namespace diorama {

void PrefabModel::show(const Scene& shown, const Query& query) {
    QList<NodeRef> rows;
    for (Key key : shown.resources(Kind::Prefab)) {
        if (query.matches(displayName(*shown.find(key)))) {
            rows.append(shown.shared(key));
        }
    }
    QCollator collator;
    collator.setNumericMode(true);
    std::ranges::stable_sort(
        rows, [&](const NodeRef& one, const NodeRef& other) { return collator(one->name, other->name); });
    reflow([&] {
        m_rows = rows;
        return m_rows.size();
    });
}

int PrefabModel::rowOfId(RowId id) const {
    const auto found = std::ranges::find(m_rows, Key{id.first}, &Node::key);
    return found == m_rows.end() ? -1 : int(found - m_rows.begin());
}

QString PrefabModel::toolTipAt(int row) const {
    return textAt(row) + u'\n' + tr("Click: stamp it · Drag or double-click: place one · Right-click: more");
}

} // namespace diorama
