#include "core/authoring/prefabs/OverrideCommands.h"

#include "core/authoring/Clone.h"
#include "core/authoring/prefabs/StoredEdit.h"
#include "core/authoring/types/Values.h"
#include "core/scene/Hierarchy.h"

#include <map>

namespace diorama {
namespace {

/// The parts of one instance's prefab, without its overrides.
struct PlainParts {
    PlainParts(const Evaluator& draft, Key instance)
        : parts(draft.prefabs().plainPartsOf(instance)), rows(rowsByPath(*parts)) {}

    const Part* find(const PartPath& path) const {
        return rows.contains(path) ? &(*parts)[rows.value(path)] : nullptr;
    }

    /// The node of the definition that it is, or else the nested instance that it comes from.
    const Part& outermost(const Part& part) const {
        return part.holder < 0 ? part : outermost((*parts)[part.holder]);
    }

    bool isHeldBy(const Part& part, const PartPath& holder) const {
        return part.path == holder || (part.holder >= 0 && isHeldBy((*parts)[part.holder], holder));
    }

    /// A reference into the instance, as its definition would hold it. Any other stays as it is.
    NodeReference inDefinition(const NodeReference& reference, const Node& instance) const {
        const Part* part = reference.node == instance.key ? find(reference.part) : nullptr;
        if (!part) {
            return reference == NodeReference{instance.key} ? NodeReference{instance.get<Key>(Field::Prefab)}
                                                            : reference;
        }
        const Node& holder = outermost(*part).node;
        return {holder.key, part->holder < 0 ? PartPath() : part->path.after(prefixOf(holder))};
    }

    /// The nodes that the definition itself has put under a part of a nested instance.
    QList<Key> ownNodesUnder(const Part& top) const {
        QSet<qsizetype> below{&top - parts->data()};
        QList<Key> keys;
        for (qsizetype row = *below.begin() + 1; row < std::ssize(*parts); ++row) {
            if (const Part& part = (*parts)[row]; below.contains(part.parent)) {
                below.insert(row);
                keys += part.holder < 0 ? QList{part.node.key} : QList<Key>();
            }
        }
        return keys;
    }

    std::shared_ptr<const Parts> parts;
    QHash<PartPath, qsizetype> rows;
};

class PlainPartsCache {
public:
    explicit PlainPartsCache(const Evaluator& draft) : m_draft(draft) {}

    const PlainParts& of(Key instance) {
        return m_known.try_emplace(instance, m_draft, instance).first->second;
    }

    /// Of the instances that were asked for. One that has another prefab by then would only lose what is
    /// applied.
    Expect expectingSamePrefabs() const {
        QList<Key> instances;
        for (const auto& [instance, parts] : m_known) {
            instances.append(instance);
        }
        return Expect::asIn(m_draft.stored(), instances, Field::Prefab);
    }

private:
    const Evaluator& m_draft;
    std::map<Key, PlainParts> m_known;
};

} // namespace

QList<ListedOverride> overridesAt(const Evaluator& draft, Key key) {
    const Node* node = draft.shown().find(key);
    const Node* instance = node ? &instanceAround(draft.shown(), *node) : nullptr;
    if (!instance || !instance->has(Field::Overrides)) {
        return {};
    }
    const PlainParts plain(draft, instance->key);
    const QList<Key> keys = draft.prefabs().keysOfParts(instance->key);
    QList<ListedOverride> listed;
    for (const PartOverride& override : overridesOf(*instance)) {
        const Part* part = plain.find(override.path);
        if (node != instance && !(part && plain.isHeldBy(*part, pathOf(*node)))) {
            continue;
        }
        const bool fits =
            part && (override.field == Field::Removed || hasField(part->node.kind, override.field));
        listed.append({instance->key, override, fits ? std::optional(part->node) : std::nullopt,
                       keys.value(plain.rows.value(override.path, -1), noKey)});
    }
    return listed;
}

Edit reverting(const QList<ListedOverride>& overrides) {
    std::map<Key, QList<PartOverride>> byInstance;
    for (const ListedOverride& listed : overrides) {
        byInstance[listed.instance].append(listed.override);
    }
    Batch batch{.verb = Verb::RevertOverride};
    for (const auto& [instance, cleared] : byInstance) {
        batch.edits.append(Override{instance, {}, cleared});
    }
    return batch;
}

Edit applying(const Evaluator& draft, const QList<ListedOverride>& overrides) {
    QList<ListedOverride> applied = overrides;
    applied.removeIf([](const ListedOverride& listed) { return !listed.original; });
    PlainPartsCache cache(draft);
    Batch batch{{reverting(applied)}, Verb::ApplyOverride};
    std::map<Key, QList<PartOverride>> nested;
    Delete removed;
    for (const ListedOverride& listed : std::as_const(applied)) {
        auto [path, field, entry, value] = listed.override;
        const PlainParts& plain = cache.of(listed.instance);
        if (const Node* shown = draft.shown().find(listed.part); shown && field == Field::Properties) {
            const auto inward = [&](const NodeReference& reference) {
                return plain.inDefinition(reference, *draft.stored().find(listed.instance));
            };
            value = withNodeReferencesMapped(draft.shown(), shown->with(field, value), inward).value(field);
        }
        const Part& part = *plain.find(path);
        if (const Node& holder = plain.outermost(part).node; part.holder >= 0) {
            nested[holder.key].append({path.after(prefixOf(holder)), field, entry, value});
            removed.keys +=
                field == Field::Removed && value == Value(true) ? plain.ownNodesUnder(part) : QList<Key>();
        } else if (field != Field::Removed) {
            batch.edits.append(Set{{part.node.key}, field, value, entry});
        } else if (value == Value(true)) {
            removed.keys.append(part.node.key);
        }
    }
    for (const auto& [holder, set] : nested) {
        batch.edits.append(Override{holder, set});
    }
    batch.edits.append(removed);
    batch.edits.prepend(cache.expectingSamePrefabs());
    return batch;
}

QList<Key> childrenAddedTo(const Evaluator& draft, Key instance) {
    const Scene& shown = draft.shown();
    QList<Key> added;
    QList<Key> open = shown.find(instance, Kind::Instance) ? QList{instance} : QList<Key>();
    while (!open.isEmpty()) {
        for (Key key : shown.children(open.takeLast())) {
            const Node& child = *shown.find(key);
            if (child.kind != Kind::Note) {
                (isPart(child) ? open : added).append(key);
            }
        }
    }
    return added;
}

Edit applyingChildren(const Evaluator& draft, const QList<Key>& children, KeySource& freshKeys) {
    const Scene& shown = draft.shown();
    PlainPartsCache cache(draft);
    // A Reparent that crossed a move would keep the node's place in the stored scene, and not in the
    // instance.
    Amend amend{.verb = Verb::ApplyOverride};
    QList<Key> leaving;
    Successors successors;
    QList<Edit> repointed;
    for (Key key : topmost(shown, children)) {
        const NodeRef child = draft.stored().shared(key);
        const Node* parent = shown.find(shown.find(key)->parent);
        const Node* instance = child && parent ? &instanceAround(shown, *parent) : nullptr;
        if (!instance || !shown.find(instance->get<Key>(Field::Prefab), Kind::Prefab)) {
            continue;
        }
        Key target = instance->get<Key>(Field::Prefab);
        if (const PlainParts& plain = cache.of(instance->key); parent != instance) {
            const Part& outermost = plain.outermost(*plain.find(pathOf(*parent)));
            target = outermost.node.key;
            const Node* holder = parent;
            while (pathOf(*holder) != outermost.path) {
                holder = shown.find(holder->parent);
            }
            if (holder != parent) {
                const Node anchor =
                    anchorFor(shown, *parent, *holder, freshKeys.next()).with(Field::Parent, target);
                amend.patch.append({nullptr, share(anchor)});
                target = anchor.key;
            }
        }
        amend.patch.append({child, share(detached(*child).with(Field::Parent, target))});
        leaving.append(key);
        successors.insert(successorsAsParts(shown, {key}, instance->key));
        repointed += repointing(shown, withDescendants(shown, {key}), [&](const NodeReference& reference) {
            return cache.of(instance->key).inDefinition(reference, *instance);
        });
    }
    const QList<Key> moved = withDescendants(shown, leaving);
    Batch batch{{cache.expectingSamePrefabs(), amend}, Verb::ApplyOverride};
    batch.edits += repointed + repointing(shown, successors, {moved.begin(), moved.end()});
    if (std::optional<Edit> anchors = deletingAnchorsOf(draft.stored(), leaving)) {
        batch.edits.append(std::move(*anchors));
    }
    return batch;
}

} // namespace diorama
