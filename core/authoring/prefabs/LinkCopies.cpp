#include "core/authoring/prefabs/LinkCopies.h"

#include "core/authoring/Clone.h"
#include "core/authoring/prefabs/FindCopies.h"
#include "core/authoring/prefabs/Prefabs.h"
#include "core/authoring/prefabs/PreviewedEdit.h"
#include "core/authoring/prefabs/StoredEdit.h"
#include "core/authoring/types/Values.h"
#include "core/base/Text.h"
#include "core/edit/Address.h"
#include "core/edit/history/History.h"
#include "core/scene/Hierarchy.h"

#include <glm/gtc/quaternion.hpp>

#include <map>

namespace diorama {
namespace {

/// Copies that were grouped or turned differ by rounding.
bool differsOnlyByRounding(Field field, const Transform& one, const Transform& other) {
    const auto isNear = [](auto first, auto second) {
        return glm::length(first - second) <= 1e-5F * std::max(1.0F, glm::length(first));
    };
    return (field == Field::Position && isNear(one.position, other.position)) ||
           (field == Field::Scale && isNear(one.scale, other.scale)) ||
           (field == Field::Rotation &&
            (isNear(one.rotation, other.rotation) || isNear(one.rotation, -other.rotation)));
}

/// One copy, set against the parts of a prefab that an instance with no overrides shows.
class CopyComparison {
public:
    CopyComparison(const Scene& copies, const Scene& model) : m_copies(copies), m_model(model) {}

    QList<PartOverride> overrides;
    /// The nodes of the copy that the prefab lacks, each with the part that it hangs under.
    QList<std::pair<Key, const Node*>> extras;
    /// The part that each of the others has been paired with.
    QHash<Key, PartPath> matched;

    void compare(const Node& node, const Node& part) {
        matched.insert(node.key, pathOf(part));
        for (const auto& [field, entry] : differingAddresses(part, node)) {
            if (canBeOverridden(field) && !differsOnlyByRounding(field, node.transform, part.transform)) {
                const Value value =
                    entry ? Value(*Properties().withEntriesOf(node.get<Properties>(field), {*entry}))
                          : node.value(field);
                overrides.append({pathOf(part), field, entry, value});
            }
        }
        compareChildren(node, part);
    }

    /// They are paired by ever looser likeness, and within each in their order.
    void compareChildren(const Node& node, const Node& part) {
        QList<Key> own = m_copies.children(node.key);
        QList<Key> parts = m_model.children(part.key);
        const auto place = [](const Node& each) {
            const glm::vec3 rounded = glm::round(each.transform.position * 1000.0F);
            return std::tuple(rounded.x, rounded.y, rounded.z);
        };
        pairUp(own, parts, [&](const Node& each) { return std::pair(each.name, place(each)); });
        pairUp(own, parts, [](const Node& each) { return each.name; });
        pairUp(own, parts, place);
        pairUp(own, parts, [](const Node& /*each*/) { return 0; });
        for (Key key : std::as_const(parts)) {
            overrides.append({pathOf(*m_model.find(key)), Field::Removed, {}, true});
        }
        for (Key key : std::as_const(own)) {
            extras.append({key, &part});
        }
    }

private:
    template <typename Trait>
    void pairUp(QList<Key>& own, QList<Key>& parts, Trait trait) {
        const auto traitsOf = [&](const Node& node) { return std::pair(fixedValuesOf(node), trait(node)); };
        std::map<decltype(traitsOf(Node())), QList<Key>> waiting;
        for (Key key : std::as_const(parts)) {
            waiting[traitsOf(*m_model.find(key))].append(key);
        }
        QSet<Key> taken;
        QList<Key> left;
        for (Key key : std::as_const(own)) {
            QList<Key>& alike = waiting[traitsOf(*m_copies.find(key))];
            if (alike.isEmpty() || m_copies.find(key)->kind == Kind::Note) {
                left.append(key);
            } else {
                taken.insert(alike.first());
                compare(*m_copies.find(key), *m_model.find(alike.takeFirst()));
            }
        }
        own = left;
        parts.removeIf([&](Key key) { return taken.contains(key); });
    }

    const Scene& m_copies;
    const Scene& m_model;
};

class Linker {
public:
    Linker(const Evaluator& draft, Key prefab, KeySource& freshKeys)
        : m_draft(draft), m_freshKeys(freshKeys) {
        const Node instance = Node{m_freshKeys.next(), Kind::Instance}.with(Field::Prefab, prefab);
        Scene stored = draft.stored();
        stored.put(share(instance));
        Evaluator withModel = draft;
        withModel.follow(stored);
        m_model = withModel.shown();
        m_plain = m_model.find(instance.key);
        m_partCount = withDescendants(m_model, {instance.key}).size() - 1;
    }

    /// The instance, and then what hangs under it. Empty if the node is no copy.
    QList<NodeRef> instanceFor(const Node& copy) {
        const Scene& shown = m_draft.shown();
        CopyComparison asGroup(shown, m_model);
        if (isPlainGroup(copy)) {
            asGroup.compareChildren(copy, *m_plain);
        }
        CopyComparison asPart(shown, m_model);
        const Node* only =
            m_model.childCount(m_plain->key) == 1 ? m_model.find(m_model.childAt(m_plain->key, 0)) : nullptr;
        Node instance = copy.as(Kind::Instance);
        if (only && fixedValuesOf(*only) == fixedValuesOf(copy)) {
            Node inner = copy.with(Field::Name, only->name);
            inner.transform = {only->transform.position, only->transform.rotation, copy.transform.scale};
            asPart.compare(inner, *only);
        }
        const bool isGroup = asGroup.matched.size() >= asPart.matched.size();
        const CopyComparison& best = isGroup ? asGroup : asPart;
        const qsizetype ownCount = withDescendants(shown, {copy.key}).size() - (isGroup ? 1 : 0);
        if (best.matched.isEmpty() || 2 * best.matched.size() < std::min(m_partCount, ownCount)) {
            return {};
        }
        if (!isGroup) {
            const glm::quat turn =
                normalized(copy.transform.rotation * glm::inverse(only->transform.rotation));
            instance = {
                m_freshKeys.next(), Kind::Instance,
                copy.name,          noKey,
                copy.order,         {copy.transform.position - turn * only->transform.position, turn}};
        }
        instance.parent = m_draft.stored().find(copy.key)->parent;
        instance.set(Field::Prefab, m_plain->value(Field::Prefab));
        for (auto each = best.matched.cbegin(); each != best.matched.cend(); ++each) {
            m_successors.insert(each.key(), {instance.key, each.value()});
        }
        instance.set(Field::Overrides, withOverrides({}, overridesThatDiffer(best.overrides, instance.key)));
        QList<NodeRef> nodes{share(instance)};
        for (const auto& [key, part] : best.extras) {
            nodes += extraUnder(instance.key, key, *part);
        }
        return nodes;
    }

    /// Of the nodes that have become parts so far.
    const Successors& successors() const { return m_successors; }

private:
    /// Without the references that point within the copy just as the prefab's do.
    QList<PartOverride> overridesThatDiffer(QList<PartOverride> overrides, Key instance) const {
        overrides.removeIf([&](const PartOverride& each) {
            const Node* part = m_model.find(partKey(m_plain->key, each.path));
            if (each.field != Field::Properties || !part) {
                return false;
            }
            const auto own = std::get<Properties>(each.value).jsonOf(*each.entry);
            const auto asInModel = [&](const NodeReference& reference) {
                const NodeReference now = m_successors.value(reference.target(), reference);
                return now.node == instance ? NodeReference{m_plain->key, now.part} : reference;
            };
            return own &&
                   withReferencesIn(*own, asInModel) == part->get<Properties>(each.field).jsonOf(*each.entry);
        });
        return overrides;
    }

    QList<NodeRef> extraUnder(Key instance, Key extra, const Node& part) {
        QList<NodeRef> nodes;
        if (&part != m_plain) {
            nodes.append(
                share(anchorFor(m_model, part, *m_plain, m_freshKeys.next()).with(Field::Parent, instance)));
        }
        const Key parent = nodes.isEmpty() ? instance : nodes.first()->key;
        const bool keepsKeys = !isPart(*m_draft.shown().find(extra));
        return nodes + cloneNodes(m_draft.shown(), {extra}, keepsKeys ? nullptr : &m_freshKeys,
                                  [&](Node& copy, const Node& /*original*/) { copy.parent = parent; });
    }

    const Evaluator& m_draft;
    KeySource& m_freshKeys;
    Scene m_model;
    /// An instance with no overrides, in `m_model`.
    const Node* m_plain = nullptr;
    qsizetype m_partCount = 0;
    Successors m_successors;
};

} // namespace

QString LinkedCopies::notice() const {
    return Text::tr("%Ln object(s) had too little in common with the prefab, and stayed as they were.",
                    nullptr, int(unlike.size()));
}

Result<LinkedCopies> linkingCopies(const Evaluator& draft, const QList<Key>& keys,
                                   const std::optional<QString>& name, const MeshLookup& meshes,
                                   KeySource& freshKeys) {
    QList<Key> copies = objectsAmong(draft.shown(), keys);
    copies.removeIf(
        [&](Key key) { return isPart(*draft.shown().find(key)) || draft.opened().contains(key); });
    if (copies.size() < 2) {
        return failure(Text::tr("it needs at least two objects that are no parts of an instance"));
    }
    LinkedCopies linked{.instances = instancesAmong(draft.shown(), copies)};
    Batch batch{.verb = Verb::LinkCopies};
    Evaluator withPrefab = draft;
    if (linked.instances.isEmpty()) {
        const auto made = makingPrefab(draft, {copies.takeFirst()}, {name}, meshes, freshKeys);
        if (!made) {
            return failure(made.error());
        }
        batch.edits.append(made->edit);
        previewEdit(withPrefab, {}, made->edit);
        linked.instances.append(made->instance);
    }
    const Node* first = withPrefab.shown().find(linked.instances.first());
    Linker linker(withPrefab, first ? first->get<Key>(Field::Prefab) : noKey, freshKeys);
    QList<Key> replaced;
    Add added;
    for (Key key : std::as_const(copies)) {
        const Node& copy = *withPrefab.shown().find(key);
        if (copy.kind == Kind::Instance) {
            continue;
        }
        const QList<NodeRef> nodes = linker.instanceFor(copy);
        (nodes.isEmpty() ? linked.unlike : replaced).append(key);
        linked.instances += nodes.isEmpty() ? QList<Key>() : QList{nodes.first()->key};
        added.nodes += nodes;
    }
    if (replaced.isEmpty()) {
        return failure(Text::tr("these objects are not copies of one another"));
    }
    const Batch replacing{{Expect::asIn(withPrefab.stored(), replaced), Delete{replaced}, added}, batch.verb};
    batch.edits += replacing.edits;
    previewEdit(withPrefab, {}, replacing);
    return storedEdit(withPrefab, Batch{repointing(withPrefab.shown(), linker.successors())}, freshKeys)
        .map([&](const Edit& repointed) {
            batch.edits.append(repointed);
            linked.edit = batch;
            return linked;
        });
}

} // namespace diorama
