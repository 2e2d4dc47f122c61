#include "ui/panels/outliner/OutlineModel.h"
#include "core/evaluate/prefabs/Parts.h"
#include "core/evaluate/solids/Cuts.h"
#include "ui/workspace/OpenedPrefabs.h"

#include <array>

namespace diorama {

namespace {

bool differsForSearch(const Node& one, const Node& other) {
    return one.name != other.name || one.kind != other.kind ||
           std::ranges::any_of(std::array{Field::Type, Field::Properties, Field::Fields},
                               [&](Field field) { return one.value(field) != other.value(field); });
}

} // namespace

void OutlineModel::follow(const Scene& scene, const Patch& patch) {
    m_scene = scene;
    for (const auto& [before, after] : patch) {
        const bool isReseated =
            !before || !after || before->parent != after->parent || before->order != after->order;
        if (isSearching() && (isReseated || differsForSearch(*before, *after))) {
            after ? consider(*after) : void(m_found.remove(before->key));
            considerAround({before, after});
            m_areRowsStale = true;
        }
        m_areRowsStale = m_areRowsStale || isReseated;
    }
}

void OutlineModel::catchUp() {
    if (m_areRowsStale) {
        rebuild();
    }
}

void OutlineModel::setRoot(Key root) {
    m_root = root;
    rebuild();
}

void OutlineModel::search(const NodeQuery& query) {
    m_query = query;
    m_found.clear();
    if (isSearching()) {
        for (const NodeRef& node : m_scene.nodes()) {
            consider(*node);
        }
    }
    rebuild();
}

void OutlineModel::consider(const Node& node) {
    if (node.key == m_pinned || (isListed(node) && m_query.matches(m_scene, node))) {
        m_found.insert(node.key, node.parent);
    } else {
        m_found.remove(node.key);
    }
}

/// A node is also found by its type's name and defaults, and by the name of what it points at.
void OutlineModel::considerAround(const Change& change) {
    const QList<Key> keys = change.node().kind == Kind::Type ? m_scene.usersOf(change.key())
                            : m_query.hasConditions()        ? m_scene.possibleReferrersOf(change.key())
                                                             : QList<Key>();
    for (Key key : keys) {
        consider(*m_scene.find(key));
    }
}

QList<Key> OutlineModel::found() const {
    QList<Key> keys = m_rows.count() > 0 ? m_rows.keysBetween(0, m_rows.count() - 1) : QList<Key>();
    keys.removeIf([this](Key key) { return !isFound(key); });
    return keys;
}

void OutlineModel::setOpen(const QList<Key>& keys, bool isOpen) {
    for (Key key : keys) {
        if (!isOpen) {
            m_open.remove(key);
        } else if (keys.size() == 1 || m_scene.childCount(key) > 0) {
            m_open.insert(key);
        }
    }
    rebuild();
}

void OutlineModel::closeAll() {
    m_open.clear();
    rebuild();
}

void OutlineModel::pin(Key key) {
    const Node* unpinned = m_scene.find(std::exchange(m_pinned, key));
    if (unpinned && isSearching()) {
        consider(*unpinned);
        m_areRowsStale = true;
    }
    if (key != noKey) {
        rebuild();
    }
}

void OutlineModel::reveal(Key key) {
    if (openAbove(key) || m_areRowsStale) {
        rebuild();
    }
}

bool OutlineModel::openAbove(Key key) {
    const qsizetype openBefore = m_open.size();
    for (const Node* node = m_scene.find(key); node && node->parent != noKey;
         node = m_scene.find(node->parent)) {
        m_open.insert(node->parent);
    }
    return m_open.size() > openBefore;
}

void OutlineModel::rebuild() {
    m_areRowsStale = false;
    openAbove(m_pinned);
    if (const Node* pinned = m_scene.find(m_pinned); pinned && isSearching()) {
        consider(*pinned);
    }
    reflow([this] {
        m_rows = isSearching() ? OutlineRows::leadingTo(m_scene, m_root, m_found)
                               : OutlineRows::opening(m_scene, m_root, m_open);
        return m_rows.count();
    });
}

bool OutlineModel::showsChildrenAt(int row) const {
    return row + 1 < m_rows.count() && m_rows.at(row + 1).depth > m_rows.at(row).depth;
}

const Node& OutlineModel::nodeAt(int row) const {
    const Key key = keyAt(row);
    const Node* node = m_scene.find(key);
    return node ? *node : *m_rows.scene().find(key);
}

QString OutlineModel::toolTipAt(int row) const {
    const Node& node = nodeAt(row);
    const QString kind = labelOf(node.kind);
    const auto children = int(listedChildCount(m_scene, node));
    QStringList lines{displayName(node),
                      children == 0 ? kind : tr("%1 with %n inside", nullptr, children).arg(kind)};
    if (const Node* type = typeOf(m_scene, node)) {
        lines.append(tr("Type: %1").arg(displayName(*type)));
    }
    if (isCut(node) && m_scene.contains(node.key)) {
        lines.append(hasShapeToCut(m_scene, node)
                         ? tr("Cut out of “%1”").arg(displayName(*shapeAbove(m_scene, node)))
                         : cutProblemOf(m_scene, node));
    }
    if (node.kind == Kind::Instance) {
        const Node* prefab = m_scene.find(node.get<Key>(Field::Prefab), Kind::Prefab);
        lines.append(prefab ? tr("Prefab: %1").arg(displayName(*prefab)) : tr("Its prefab is gone."));
    }
    if (isPart(node) && m_scene.contains(node.key)) {
        lines.append(tr("A part of “%1”").arg(displayName(instanceAround(m_scene, node))));
    } else if (const Node* adopter = adopterOf(m_scene, node)) {
        lines.append(tr("Added to “%1” alone").arg(displayName(instanceAround(m_scene, *adopter))));
    }
    return lines.join(u'\n');
}

} // namespace diorama
