#include "ui/panels/history/StepFilter.h"

#include "core/evaluate/prefabs/Parts.h"
#include "core/scene/Hierarchy.h"

namespace diorama {

TracedObjects::TracedObjects(const Scene& shown, const QList<Key>& keys) {
    for (Key key : withDescendants(shown, topmost(shown, keys))) {
        const Node& node = *shown.find(key);
        m_shown.insert(key);
        // A part keeps its key when it is unpacked, and so an unpacking that was undone has it too.
        m_stored.insert(key);
        if (const Key prefab = node.get<Key>(Field::Prefab); node.kind == Kind::Instance && prefab != noKey) {
            m_stored.insert(prefab);
        }
        if (!isPart(node)) {
            continue;
        }
        m_stored.insert(node.get<Key>(Field::Part));
        const Key instance = instanceAround(shown, node).key;
        if (const PartPath path = pathOf(node); !m_shown.contains(instance) && !path.keys.isEmpty()) {
            m_holders.insert(instance);
            m_holders.unite({path.keys.begin(), std::prev(path.keys.end())});
            m_paths.insert(path.keys.last(), path);
        }
    }
}

bool TracedObjects::areChangedBy(const Patch& patch) {
    bool isChanged = false;
    // A child may come before its parent.
    for (qsizetype known = -1; known != m_stored.size();) {
        known = m_stored.size();
        for (const Change& change : patch) {
            const bool wasUnder = change.before && m_stored.contains(change.before->parent);
            if (wasUnder && !change.after) {
                m_stored.insert(change.key());
            }
            isChanged = isChanged || wasUnder || m_stored.contains(change.key()) ||
                        (change.after && m_stored.contains(change.after->parent)) ||
                        isOverrideChangedBy(change);
        }
    }
    return isChanged;
}

bool TracedObjects::isOverrideChangedBy(const Change& change) const {
    if (!m_holders.contains(change.key())) {
        return false;
    }
    if (!change.before || !change.after) {
        return true;
    }
    const auto overridesIn = [](const NodeRef& node) { return node->get<Properties>(Field::Overrides); };
    return std::ranges::any_of(
        overridesIn(change.before).differingEntries(overridesIn(change.after)), [this](const QString& entry) {
            // A nested instance's overrides name the part from that instance on.
            const QList<Key> named = PartPath::parse(entry.section(u':', 0, 0)).value_or(PartPath()).keys;
            return !named.isEmpty() &&
                   std::ranges::any_of(m_paths.values(named.last()), [&](const PartPath& path) {
                       return path.keys.size() >= named.size() && path.keys.last(named.size()) == named;
                   });
        });
}

} // namespace diorama
