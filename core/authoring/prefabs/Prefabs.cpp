#include "core/authoring/prefabs/Prefabs.h"

#include "core/authoring/Clone.h"
#include "core/authoring/Grouping.h"
#include "core/authoring/Names.h"
#include "core/authoring/Reparenting.h"
#include "core/authoring/prefabs/OverrideCommands.h"
#include "core/authoring/prefabs/StoredEdit.h"
#include "core/authoring/types/Values.h"
#include "core/base/Text.h"
#include "core/edit/Changes.h"
#include "core/evaluate/solids/ShapeSurface.h"
#include "core/scene/Hierarchy.h"

#include <map>

namespace diorama {
namespace {

/// A stored Edit in the making, whose later parts are worked out from what the earlier ones did.
class Steps {
public:
    Steps(Evaluator draft, Verb verb, KeySource& freshKeys)
        : m_draft(std::move(draft)), m_batch{.verb = verb}, m_freshKeys(freshKeys) {}

    const Scene& shown() const { return m_draft.shown(); }
    const Scene& stored() const { return m_draft.stored(); }

    void add(const Edit& edit) {
        const Result<Edit> part = storedEdit(m_draft, edit, m_freshKeys);
        if (!part) {
            m_refusal = m_refusal.isEmpty() ? part.error() : m_refusal;
            return;
        }
        Scene scene = stored();
        Transaction transaction(scene);
        if (const Verdict refusal = change(transaction, {}, *part)) {
            m_refusal = m_refusal.isEmpty() && !refusal->isTargetGone ? refusal->reason : m_refusal;
            return;
        }
        transaction.keep();
        m_draft.follow(scene);
        m_batch.edits.append(*part);
    }

    /// Puts a stored copy, with the same key, in the place of each that is a part. Override.h says how a
    /// change that crosses this reaches the copy.
    QList<Key> liftOut(const QList<Key>& keys) {
        Duplicate copies;
        Delete parts;
        QList<Key> children;
        QList<Edit> handovers;
        for (Key key : keys) {
            if (const Node& node = *shown().find(key); isPart(node)) {
                copies.copies += copyOfPart(node);
                parts.keys.append(key);
                children += childrenAddedTo(m_draft, key);
                handovers.append(Override{instanceAround(shown(), node).key});
            }
        }
        if (!parts.keys.isEmpty()) {
            add(Expect::asIn(stored(), children));
            add(parts);
            add(copies);
            add(Batch{handovers});
        }
        return m_refusal.isEmpty() ? keys : QList<Key>();
    }

    void repoint(const Successors& successors, const QList<Key>& sparedHolders = {}) {
        const QList<Edit> edits =
            repointing(shown(), successors, {sparedHolders.begin(), sparedHolders.end()});
        if (!edits.isEmpty()) {
            add(Batch{edits});
        }
    }

    Result<Edit> finish() const { return m_refusal.isEmpty() ? Result<Edit>(m_batch) : failure(m_refusal); }

private:
    /// In a definition the copies take over the paths, for the overrides that outer instances have.
    QList<NodeRef> copyOfPart(const Node& part) {
        QList<NodeRef> copies =
            cloneNodes(shown(), {part.key}, nullptr, [](Node& /*copy*/, const Node& /*original*/) {});
        const Node& instance = instanceAround(shown(), part);
        if (prefabAround(stored(), instance.key) == noKey) {
            return copies;
        }
        for (NodeRef& made : copies) {
            if (const Node* original = shown().find(made->key)) {
                const PartPath start =
                    isPart(*original) ? prefixOf(instanceAround(shown(), *original)) : PartPath();
                Node copy = made->with(Field::PartPath, (start + pathOf(*original)).toString());
                if (copy.kind == Kind::Instance) {
                    copy.set(Field::PartPrefix, (start + prefixOf(*original)).toString());
                }
                made = share(std::move(copy));
            }
        }
        return copies;
    }

    Evaluator m_draft;
    Batch m_batch;
    KeySource& m_freshKeys;
    QString m_refusal;
};

bool isTurnAboutVertical(glm::quat rotation) {
    return rotation.x == 0 && rotation.z == 0;
}

QList<Key> notesDeepUnder(const Scene& scene, Key top) {
    QList<Key> notes = withDescendants(scene, {top});
    notes.removeIf(
        [&](Key key) { return scene.find(key)->kind != Kind::Note || scene.find(key)->parent == top; });
    return notes;
}

/// What the group has of its own would be missing from every other instance.
bool canBecomeInstance(const Scene& scene, const Node& node) {
    return isPlainGroup(node) && !node.has(Field::Properties) && !node.has(Field::Type) &&
           !node.has(Field::Collision) && node.transform.scale == glm::vec3(1) &&
           isTurnAboutVertical(node.transform.rotation) && notesDeepUnder(scene, node.key).isEmpty();
}

bool holdsCycle(const Evaluator& draft, const QList<Key>& keys) {
    const QSet<Key>& cut = draft.prefabs().nesting().cutInstances();
    return !cut.isEmpty() && std::ranges::any_of(storedKeysUnder(draft.shown(), keys),
                                                 [&](Key key) { return cut.contains(key); });
}

Result<QList<Key>> someInstances(const Scene& shown, const QList<Key>& keys) {
    QList<Key> instances = instancesAmong(shown, keys);
    if (instances.isEmpty()) {
        return failure(Text::tr("none of these is an instance of a prefab"));
    }
    return instances;
}

/// Its nodes keep their paths, and so every override still finds its part.
QList<NodeRef> copyOfPrefab(const Scene& stored, const Node& prefab, KeySource& freshKeys) {
    QList<NodeRef> copies{share({.key = freshKeys.next(),
                                 .kind = Kind::Prefab,
                                 .name = freeResourceName(stored, Kind::Prefab, prefab.name),
                                 .transform = prefab.transform})};
    const QList<Key> tops = stored.children(prefab.key);
    const QList<Key> originals = withDescendants(stored, tops);
    const Key root = copies.first()->key;
    const auto nodes =
        cloneNodes(stored, tops, &freshKeys, [&](Node& copy, const Node&) { copy.parent = root; });
    for (qsizetype index = 0; index < nodes.size(); ++index) {
        const Node& original = *stored.find(originals[index]);
        const Node copy =
            withNodeReferencesMapped(stored, *nodes[index], [&](const NodeReference& reference) {
                return reference.node == prefab.key ? NodeReference{root, reference.part} : reference;
            });
        copies.append(share(copy.with(Field::PartPath, pathOf(original).toString())
                                .with(Field::PartPrefix, original.value(Field::PartPrefix))));
    }
    return copies;
}

} // namespace

bool isPlainGroup(const Node& node) {
    return node.kind == Kind::Group && !isPart(node) && node.as(Kind::Instance).others == node.others;
}

Result<MadePrefab> makingPrefab(const Evaluator& draft, const QList<Key>& keys, const NewPrefab& wanted,
                                const MeshLookup& meshes, KeySource& freshKeys) {
    const Scene& shown = draft.shown();
    QList<Key> tops = objectsAmong(shown, keys);
    tops.removeIf(
        [&](Key key) { return shown.find(key)->kind == Kind::Note || draft.opened().contains(key); });
    if (tops.isEmpty()) {
        return failure(Text::tr("a prefab needs at least one object"));
    }
    const Node& first = *shown.find(tops.first());
    const bool isAlone = tops.size() == 1;
    const QString usual = isAlone ? displayName(first) : labelOf(Kind::Prefab);
    const QString name = freeResourceName(shown, Kind::Prefab, wanted.name.value_or(usual));
    MadePrefab made{{}, first.key, wanted.key == noKey ? freshKeys.next() : wanted.key};
    Steps steps(draft, Verb::MakePrefab, freshKeys);
    if (!isAlone || !canBecomeInstance(shown, first)) {
        made.instance = freshKeys.next();
        const Transform& own = first.transform;
        const Transform origin{own.position,
                               isTurnAboutVertical(own.rotation) ? own.rotation : Transform().rotation};
        const Authored grouped = grouping(
            shown, tops, {made.instance, name, isAlone ? std::optional(origin) : std::nullopt}, meshes);
        made.distorted = grouped.distorted;
        steps.add(grouped.edit);
    }
    if (const QList<Key> notes = notesDeepUnder(steps.shown(), made.instance); !notes.isEmpty()) {
        steps.add(reparenting(steps.shown(), notes, made.instance).edit);
    }
    const Successors successors =
        successorsAsParts(steps.shown(), steps.shown().children(made.instance), made.instance);
    // What points at the group from inside it is to point at its own instance.
    const QList<Edit> inward =
        repointing(steps.shown(), withDescendants(steps.shown(), steps.shown().children(made.instance)),
                   [&](const NodeReference& each) {
                       return each.target() == made.instance ? NodeReference{made.prefab} : each;
                   });
    if (!inward.isEmpty()) {
        steps.add(Batch{inward});
    }
    steps.add(Pack{made.instance, share({made.prefab, Kind::Prefab, name})}.framedIn(steps.stored()));
    // A script's shown scene has the definition's nodes too, which go on pointing at each other.
    steps.repoint(successors, withDescendants(steps.stored(), steps.stored().children(made.prefab)));
    // A name that the group got by default says less than the prefab's.
    if (wanted.name && partsOf(first.name).stem == labelOf(Kind::Group)) {
        steps.add(Set{{made.instance}, Field::Name, *wanted.name});
    }
    return steps.finish().map([&](Edit edit) {
        made.edit = std::move(edit);
        return made;
    });
}

Node newInstance(const Scene& shown, Key prefab, Key key) {
    const Node* definition = shown.find(prefab);
    const QString name = Names(shown).claim(definition ? displayName(*definition) : labelOf(Kind::Instance));
    return Node{key, Kind::Instance, name, noKey, orderAtEnd(shown, noKey)}.with(Field::Prefab, prefab);
}

QList<Key> instancesAmong(const Scene& shown, const QList<Key>& keys) {
    QList<Key> instances = keys;
    instances.removeIf([&](Key key) { return !shown.find(key, Kind::Instance); });
    return topmost(shown, instances);
}

Result<Edit> unpacking(const Evaluator& draft, const QList<Key>& keys, Unpacking depth,
                       KeySource& freshKeys) {
    return someInstances(draft.shown(), keys).and_then([&](const QList<Key>& instances) {
        Steps steps(draft, Verb::Unpack, freshKeys);
        const QList<Key> tops = steps.liftOut(instances);
        // Where a prefab holds itself, every level would bring out another.
        const bool goesOn = depth == Unpacking::Completely && !holdsCycle(draft, instances);
        steps.add(Unpack{tops});
        for (int level = 1; goesOn && level < maxNesting; ++level) {
            QList<Key> nested = withDescendants(steps.stored(), tops);
            nested.removeIf([&](Key key) {
                const Node* instance = steps.stored().find(key, Kind::Instance);
                return !instance || !draft.prefabs().nesting().hasPartsWhenNested(*instance);
            });
            if (!nested.isEmpty()) {
                steps.add(Unpack{nested});
            }
        }
        return steps.finish();
    });
}

Result<Edit> makingUnique(const Evaluator& draft, const QList<Key>& keys, KeySource& freshKeys) {
    return someInstances(draft.shown(), keys).and_then([&](const QList<Key>& instances) -> Result<Edit> {
        Steps steps(draft, Verb::MakeUnique, freshKeys);
        std::map<Key, QList<Key>> byPrefab;
        for (Key key : steps.liftOut(instances)) {
            byPrefab[steps.stored().find(key)->get<Key>(Field::Prefab)].append(key);
        }
        for (const auto& [key, users] : byPrefab) {
            const NodeRef prefab = steps.stored().shared(key);
            if (!prefab || prefab->kind != Kind::Prefab) {
                return failure(Text::tr("the prefab of %1 is gone")
                                   .arg(displayName(*steps.stored().find(users.first()))));
            }
            const QList<NodeRef> copy = copyOfPrefab(steps.stored(), *prefab, freshKeys);
            steps.add(Batch{{Expect::asIn(steps.stored(), {key}),
                             Expect::asIn(steps.stored(), users, Field::Prefab),
                             Set{users, Field::Prefab, copy.first()->key}, AddResources{copy}}});
        }
        return steps.finish();
    });
}

Result<Edit> replacingWithPrefab(const Evaluator& draft, const QList<Key>& keys, Key prefab,
                                 KeySource& freshKeys) {
    const Scene& shown = draft.shown();
    if (!shown.find(prefab, Kind::Prefab)) {
        return failure(Text::tr("there is no prefab %1; it may have been deleted").arg(quint64(prefab)));
    }
    const QString name = displayName(*shown.find(prefab));
    Names names(shown);
    QList<Key> instances;
    Add added;
    QList<Key> replaced;
    Successors successors;
    for (Key key : objectsAmong(shown, keys)) {
        const Node& node = *shown.find(key);
        if (node.kind == Kind::Instance) {
            instances.append(key);
        } else if (node.kind != Kind::Note && !draft.opened().contains(key)) {
            Node instance = detached(node.as(Kind::Instance)).with(Field::Prefab, prefab);
            instance.key = freshKeys.next();
            instance.name = names.claim(name);
            instance.transform.position = middleOf(node, node.transform.matrix());
            // A shape's scale is its size, which says nothing of how large the prefab should be.
            instance.transform.scale = hasField(node.kind, Field::Size) ? glm::vec3(1) : node.transform.scale;
            successors.insert(key, {instance.key});
            added.nodes.append(share(std::move(instance)));
            replaced.append(key);
        }
    }
    Steps steps(draft, Verb::Replace, freshKeys);
    Batch changes;
    for (Key key : steps.liftOut(instances)) {
        const Node& instance = *steps.shown().find(key);
        const Node* old = shown.find(instance.get<Key>(Field::Prefab));
        changes.edits.append(Set{{key}, Field::Prefab, prefab});
        if (old && old->key != prefab && partsOf(instance.name).stem == partsOf(old->name).stem) {
            changes.edits.append(Set{{key}, Field::Name, names.claim(name)});
        }
    }
    steps.add(Batch{changes.edits + QList<Edit>{added}});
    for (qsizetype index = 0; index < replaced.size(); ++index) {
        QList<Key> notes = withDescendants(shown, {replaced[index]});
        notes.removeIf(
            [&](Key key) { return shown.find(key)->kind != Kind::Note || isPart(*shown.find(key)); });
        if (!notes.isEmpty()) {
            steps.add(reparenting(steps.shown(), notes, added.nodes[index]->key).edit);
        }
    }
    steps.add(Delete{replaced});
    steps.repoint(successors);
    return steps.finish();
}

QList<Key> instancesToOpen(const Evaluator& draft, Key instance) {
    const Node* node = draft.shown().find(instance, Kind::Instance);
    if (!node) {
        return {};
    }
    const Key outer = instanceAround(draft.shown(), *node).key;
    QList<Key> inner;
    const Parts parts = isPart(*node) ? *draft.prefabs().plainPartsOf(outer) : Parts();
    for (qsizetype row = rowsByPath(parts).value(pathOf(*node), -1); row >= 0; row = parts[row].holder) {
        inner.prepend(parts[row].node.key);
    }
    // Of those that are open, the ones that it lies in stay so.
    QList<Key> opened = draft.opened();
    opened.removeIf([&](Key key) { return !isWithin(draft.shown(), outer, key); });
    return opened + QList{outer} + inner;
}

} // namespace diorama
