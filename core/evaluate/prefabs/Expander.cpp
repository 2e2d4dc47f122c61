#include "core/evaluate/prefabs/Expander.h"

#include "core/scene/Hierarchy.h"

#include <set>

namespace diorama {
namespace {

Key prefabOf(const Scene& stored, Key instance) {
    const Node* node = stored.find(instance, Kind::Instance);
    return node ? node->get<Key>(Field::Prefab) : noKey;
}

/// Each must lie in the definition of the one before, and no definition can be shown twice.
QList<Key> soundAmong(const QList<Key>& opened, const Scene& stored) {
    QList<Key> prefabs{noKey};
    for (Key instance : opened) {
        const Key prefab = prefabOf(stored, instance);
        if (!stored.find(prefab, Kind::Prefab) || prefabs.contains(prefab) ||
            prefabAround(stored, instance) != prefabs.last()) {
            break;
        }
        prefabs.append(prefab);
    }
    return opened.first(prefabs.size() - 1);
}

/// The rows whose nodes differ, if that is all that does.
std::optional<QList<qsizetype>> changedRows(const Parts& before, const Parts& after) {
    if (before.size() != after.size()) {
        return std::nullopt;
    }
    QList<qsizetype> rows;
    for (qsizetype row = 0; row < std::ssize(after); ++row) {
        const Part& old = before[row];
        const Part& part = after[row];
        if (old.path != part.path || old.parent != part.parent || old.isShown() != part.isShown()) {
            return std::nullopt;
        }
        if (part.isShown() && old.node != part.node) {
            rows.append(row);
        }
    }
    return rows;
}

} // namespace

/// One call of `follow`. It first finds the stored nodes whose shown form may have changed and the instances
/// whose parts may have, and then makes just those again.
class Expander::Update {
public:
    Update(Expander& expander, const Scene& stored, const QList<Key>& opened)
        : m_own(expander), m_shown(expander.m_shown), m_before(std::exchange(expander.m_stored, stored)),
          m_stored(stored), m_openedBefore(std::exchange(expander.m_opened, soundAmong(opened, stored))) {
        for (Key instance : std::as_const(m_own.m_opened)) {
            m_openers.insert(prefabOf(m_stored, instance), instance);
        }
    }

    void run() {
        noteChanges();
        noteOpenings();
        if (m_own.m_nesting.follow(m_stored) || m_hasTypeChanged) {
            noteTemplates();
        }
        if (!m_before.hasPrefabs()) {
            // The two scenes then share all that evaluation leaves alone.
            m_shown = m_stored;
        }
        for (Key instance : m_instances) {
            noteChildrenOf(instance);
            setAsideParts(instance);
        }
        for (Key instance : m_instances) {
            expand(instance);
        }
        for (Key key : std::as_const(m_setAside)) {
            m_shown.remove(key);
        }
        for (Key key : std::as_const(m_nodes)) {
            const NodeRef node = shownFormOf(key);
            if (const Node* present = m_shown.find(key); !node && present && !isPart(*present)) {
                m_shown.remove(key);
            } else if (node && present != node.get()) {
                m_shown.put(node);
            }
        }
    }

private:
    void noteChanges() {
        for (Key instance : std::exchange(m_own.m_displaced, {})) {
            m_instances.insert(instance);
        }
        m_before.nodes().forEachDifference(
            m_stored.nodes(), [&](const NodeRef* before, const NodeRef* after) {
                note(before ? before->get() : nullptr, after ? after->get() : nullptr);
            });
    }

    void note(const Node* before, const Node* after) {
        const Key key = (after ? after : before)->key;
        m_nodes.insert(key);
        m_hasTypeChanged |= (after ? after : before)->kind == Kind::Type;
        const auto differs = [&](Field field) { return before->value(field) != after->value(field); };
        if (!before || !after || before->kind != after->kind || differs(Field::Prefab) ||
            differs(Field::Overrides)) {
            noteIfInstance(key);
        }
        if (before && after &&
            (before->kind != after->kind || differs(Field::Parent) || differs(Field::Anchor))) {
            const bool isElsewhere = prefabAround(m_before, key) != prefabAround(m_stored, key);
            isElsewhere || !m_openers.isEmpty() ? noteAllUnder(key) : noteChildrenOf(key);
        }
        if (const Node* part = before ? nullptr : m_shown.find(key); part && isPart(*part)) {
            m_instances.insert(instanceAround(m_shown, *part).key);
        }
    }

    void noteIfInstance(Key key) {
        if (m_stored.find(key, Kind::Instance) || m_own.m_expansions.find(key)) {
            m_instances.insert(key);
        }
    }

    void noteAllUnder(Key top) {
        for (Key key : withDescendants(m_stored, {top})) {
            m_nodes.insert(key);
            noteIfInstance(key);
        }
    }

    /// With theirs, where they are anchors.
    void noteChildrenOf(Key parent) {
        for (Key key : m_stored.children(parent)) {
            m_nodes.insert(key);
            for (Key child : m_stored.find(key)->has(Field::Anchor) ? m_stored.children(key) : QList<Key>()) {
                m_nodes.insert(child);
            }
        }
    }

    void noteOpenings() {
        const auto pairsOf = [](const Scene& scene, const QList<Key>& instances) {
            QList<Key> keys;
            for (Key instance : instances) {
                keys += {instance, prefabOf(scene, instance)};
            }
            return keys;
        };
        const QList<Key> before = pairsOf(m_before, m_openedBefore);
        const QList<Key> now = pairsOf(m_stored, m_own.m_opened);
        for (Key key : before == now ? QList<Key>() : before + now) {
            noteAllUnder(key);
        }
    }

    void noteTemplates() {
        const Nesting& nesting = m_own.m_nesting;
        for (Key prefab : m_own.m_templates.keys()) {
            if (!nesting.isShown(prefab)) {
                m_own.m_templates.remove(prefab);
                noteUsersOf(prefab);
            }
        }
        for (const auto& [prefab, measure] : nesting.measures().asKeyValueRange()) {
            const Template old = m_own.m_templates.value(prefab);
            if (!nesting.isShown(prefab) ||
                (m_own.m_templates.contains(prefab) && old.version == measure.version && !m_hasTypeChanged)) {
                continue;
            }
            m_own.m_templates.insert(prefab, {nullptr, measure.version});
            const auto rows = old.parts ? changedRows(*old.parts, templateOf(prefab)) : std::nullopt;
            rows ? renewRows(prefab, *rows) : noteUsersOf(prefab);
        }
        // Whether those in an opened definition have parts depends on the rest of it.
        for (auto opener = m_openers.cbegin(); opener != m_openers.cend(); ++opener) {
            for (Key instance : nesting.instancesIn(opener.key())) {
                if (hasParts(instance) != (m_own.m_expansions.find(instance) != nullptr)) {
                    m_instances.insert(instance);
                }
            }
        }
    }

    void noteUsersOf(Key prefab) {
        for (Key user : m_stored.usersOf(prefab)) {
            noteIfInstance(user);
        }
    }

    /// What a change to a prefab's values costs: one node for each instance and changed part.
    void renewRows(Key prefab, const QList<qsizetype>& rows) {
        const Parts& parts = templateOf(prefab);
        for (Key instance : m_stored.usersOf(prefab)) {
            const Expansion* expansion = m_own.m_expansions.find(instance);
            if (!expansion || m_instances.contains(instance)) {
                continue;
            }
            if (m_stored.find(instance)->has(Field::Overrides)) {
                m_instances.insert(instance);
                continue;
            }
            for (qsizetype row : expansion->prefab == prefab ? rows : QList<qsizetype>()) {
                m_shown.put(share(shownPart(parts, row, instance, expansion->keys)));
            }
        }
    }

    /// They are made only for prefabs that have an instance to show.
    const Parts& templateOf(Key prefab) {
        Template& known = m_own.m_templates[prefab];
        if (!known.parts) {
            known.parts = std::make_shared<const Parts>(partsOf(m_stored, m_own.m_nesting, prefab));
        }
        return *known.parts;
    }

    /// Whether the node is drawn: it lies in no definition but an opened one, and under no opened instance.
    bool isInView(const Node& node) const {
        const Node* top = &node;
        while (top->parent != noKey) {
            if (m_own.m_opened.contains(top->parent)) {
                return false;
            }
            top = m_stored.find(top->parent);
        }
        return top == &node || top->kind != Kind::Prefab || m_openers.contains(top->key);
    }

    bool hasParts(Key key) const {
        const Nesting& nesting = m_own.m_nesting;
        const Node* instance = m_stored.find(key, Kind::Instance);
        if (!instance || !isInView(*instance) || m_own.m_opened.contains(key)) {
            return false;
        }
        const Key around = prefabAround(m_stored, key);
        return nesting.isShown(instance->get<Key>(Field::Prefab)) &&
               (around == noKey || (nesting.isShown(around) && nesting.hasPartsWhenNested(*instance)));
    }

    /// They stay in the scene until it is known which of them come again.
    void setAsideParts(Key instance) {
        if (const Expansion* old = m_own.m_expansions.find(instance)) {
            m_setAside += QSet(old->keys.begin(), old->keys.end());
            m_own.m_expansions.remove(instance);
        }
    }

    Node shownPart(const Parts& parts, qsizetype row, Key instance, const QList<Key>& keys) const {
        const Part& part = parts[row];
        Node node = part.pointsInside ? part.nodeWithin(*m_stored.find(instance)) : part.node;
        node.key = keys[row];
        node.parent = parts[row].parent < 0 ? instance : keys[parts[row].parent];
        return node;
    }

    void expand(Key instance) {
        if (!hasParts(instance)) {
            return;
        }
        const Node& node = *m_stored.find(instance);
        Expansion expansion{node.get<Key>(Field::Prefab)};
        const Parts& plain = templateOf(expansion.prefab);
        const Parts own = node.has(Field::Overrides) ? overridden(plain, overridesOf(node)) : Parts();
        const Parts& parts = own.empty() ? plain : own;
        const auto isTaken = [&](Key key) {
            const Node* present = m_shown.find(key);
            const bool taken =
                m_stored.contains(key) || (present && isPart(*present) && !m_setAside.contains(key));
            if (taken) {
                m_own.m_displaced.insert(instance);
            }
            return taken;
        };
        for (const Part& part : parts) {
            const Key key = part.isShown() ? freePartKey(instance, part.path, part.node.key, isTaken) : noKey;
            expansion.keys.append(key);
            if (key != noKey) {
                m_setAside.remove(key);
                Node made = shownPart(parts, expansion.keys.size() - 1, instance, expansion.keys);
                if (const Node* present = m_shown.find(key); !present || *present != made) {
                    m_shown.put(share(std::move(made)));
                }
            }
        }
        m_own.m_expansions.insert(instance, std::move(expansion));
    }

    /// `noKey` unless the node is an anchor whose part is shown.
    Key anchoredPart(const Node* node) {
        const auto path = node ? anchoredPath(*node) : std::nullopt;
        const Expansion* expansion = path ? m_own.m_expansions.find(node->parent) : nullptr;
        if (!expansion) {
            return noKey;
        }
        if (!m_rows.contains(expansion->prefab)) {
            m_rows.insert(expansion->prefab, rowsByPath(templateOf(expansion->prefab)));
        }
        return expansion->keys.value(m_rows[expansion->prefab].value(*path, -1), noKey);
    }

    /// Null if it is not shown.
    NodeRef shownFormOf(Key key) {
        NodeRef node = m_stored.shared(key);
        if (m_own.m_opened.contains(key)) {
            // The instance's lock is not the prefab's.
            node = share(node->as(Kind::Group).with(Field::Locked, false));
        }
        if (!node || node->parent == noKey) {
            return node;
        }
        if (!isInView(*node)) {
            return m_own.m_definitions == Definitions::Kept ? node : nullptr;
        }
        if (anchoredPart(node.get()) != noKey) {
            return nullptr;
        }
        const Key parent = m_openers.value(node->parent, anchoredPart(m_stored.find(node->parent)));
        return parent == noKey ? node : share(node->with(Field::Parent, parent));
    }

    Expander& m_own;
    Scene& m_shown;
    const Scene m_before;
    const Scene& m_stored;
    const QList<Key> m_openedBefore;
    /// The instance through which each opened definition is shown.
    QHash<Key, Key> m_openers;
    /// A type says which values of a part are references.
    bool m_hasTypeChanged = false;
    QSet<Key> m_nodes;
    /// In order, so that parts whose keys collide are settled alike everywhere.
    std::set<Key> m_instances;
    QSet<Key> m_setAside;
    QHash<Key, QHash<PartPath, qsizetype>> m_rows;
};

void Expander::follow(const Scene& stored, const QList<Key>& opened) {
    if (stored.hasPrefabs()) {
        Update(*this, stored, opened).run();
        return;
    }
    if (m_stored.hasPrefabs()) {
        *this = Expander(m_definitions);
    }
    m_stored = stored;
    m_shown = stored;
}

std::shared_ptr<const Parts> Expander::plainPartsOf(Key instance) const {
    const Expansion* expansion = m_expansions.find(instance);
    return expansion ? m_templates.value(expansion->prefab).parts : std::make_shared<const Parts>();
}

QList<Key> Expander::keysOfParts(Key instance) const {
    const Expansion* expansion = m_expansions.find(instance);
    return expansion ? expansion->keys : QList<Key>();
}

} // namespace diorama
