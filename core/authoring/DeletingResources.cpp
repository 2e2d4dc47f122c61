#include "core/authoring/DeletingResources.h"

#include "core/authoring/Adoption.h"
#include "core/edit/Address.h"
#include "core/evaluate/prefabs/Nesting.h"
#include "core/scene/Hierarchy.h"
#include "core/scene/References.h"

#include <QSet>

#include <map>

namespace diorama {
namespace {

/// A definition with the nodes under it, parents first, from the last step that deleted or made it.
QList<NodeRef> lastVersionOf(const History& history, Key key) {
    QList<NodeRef> last;
    for (const History::Entry& entry : history.entries()) {
        const Patch& patch = entry.step->patch;
        const auto top = std::ranges::find(patch, key, &Change::key);
        if (top == patch.end() || (top->before && top->after) || !isResource(top->node().kind)) {
            continue;
        }
        Scene touched;
        for (const Change& change : patch) {
            if (const NodeRef& node = top->before ? change.before : change.after) {
                touched.put(node);
            }
        }
        last.clear();
        for (Key each : withDescendants(touched, {key})) {
            last.append(touched.shared(each));
        }
    }
    return last;
}

} // namespace

Edit swappingResources(const Scene& stored, const QList<Key>& resources, Key replacement) {
    const auto swapped = [&](Key key) { return resources.contains(key) ? replacement : key; };
    std::map<Field, QList<Key>> wholes{{Field::Material, {}}};
    Batch batch;
    Delete strokes;
    QSet<Key> done;
    std::map<Field, QList<Key>> usersByField;
    for (Key resource : resources) {
        for (Key user : stored.usersOf(resource)) {
            const Node& node = *stored.find(user);
            const Node changed = withReferencesMapped(node, swapped);
            for (const auto& [field, entry] :
                 done.contains(user) ? QList<Address>() : differingAddresses(node, changed)) {
                usersByField[field].append(user);
                if (node.kind == Kind::Stroke && replacement == noKey) {
                    // With no material it would rub out the paint under it.
                    strokes.keys.append(user);
                } else if (!isMap(field)) {
                    wholes[field].append(user);
                } else if (entry) {
                    const auto one = Properties().withEntriesOf(changed.get<Properties>(field), {*entry});
                    // An override of no material would keep out one that the prefab gets later.
                    const bool isEmptied = !one || one->jsonOf(*entry) == "null";
                    batch.edits.append(Set{{user}, field, isEmptied ? Properties() : *one, entry});
                }
            }
            done.insert(user);
        }
    }
    if (!strokes.keys.isEmpty()) {
        batch.edits.append(strokes);
    }
    for (const auto& [field, users] : wholes) {
        batch.edits.prepend(Set{users, field, replacement});
    }
    for (const auto& [field, users] : usersByField) {
        batch.edits.prepend(Expect::asIn(stored, users, field));
    }
    return batch;
}

Edit deletingResources(const Scene& stored, const QList<Key>& keys, FateOfInstances fate) {
    Scene scene = stored;
    Batch batch{.verb = Verb::Delete};
    const auto add = [&](const Edit& edit) {
        applyIfItFits(scene, {}, edit);
        batch.edits.append(edit);
    };
    // Unpacking one instance may bring to light an instance of another of them.
    for (qsizetype round = 0; round < std::min<qsizetype>(keys.size(), maxNesting); ++round) {
        QList<Key> instances;
        for (Key key : keys) {
            instances += scene.find(key, Kind::Prefab) ? scene.instancesOf(key) : QList<Key>();
        }
        instances.removeIf([&](Key key) { return keys.contains(prefabAround(scene, key)); });
        if (!instances.isEmpty()) {
            add(fate == FateOfInstances::Unpacked ? Edit(Unpack{instances}) : Edit(Delete{instances}));
        }
    }
    for (Key key : keys) {
        for (Field field : {Field::Repeat, Field::Model}) {
            QList<Key> users = scene.usersOf(key);
            users.removeIf([&](Key user) { return scene.find(user)->get<Key>(field) != key; });
            if (!users.isEmpty()) {
                batch.edits += {Expect::asIn(scene, users, field), Set{users, field, noKey}};
            }
        }
    }
    QList<Key> others = keys;
    others.removeIf([&](Key key) { return !scene.contains(key) || scene.find(key, Kind::Prefab); });
    batch.edits += {swappingResources(scene, others, noKey), DeleteUnused{keys}};
    return batch;
}

QList<Key> unusedResources(const Scene& stored, Kind kind) {
    QList<NodeRef> users;
    QList<Key> unused = stored.resources(kind);
    for (Key resource : std::as_const(unused)) {
        for (Key user : stored.usersOf(resource)) {
            if (kind != Kind::Prefab || prefabAround(stored, user) == noKey) {
                users.append(stored.shared(user));
            }
        }
    }
    const QList<Key> used = resourcesUsedBy(stored, users);
    const QSet<Key> lookup(used.begin(), used.end());
    unused.removeIf([&](Key key) { return lookup.contains(key); });
    return unused;
}

std::optional<Edit> restoringResource(const Model& draft, Key key) {
    AddResources restored;
    QList<Key> wanted{key};
    for (qsizetype index = 0; index < wanted.size(); ++index) {
        QHash<Key, Key> keys;
        for (const NodeRef& original : lastVersionOf(draft.history, wanted[index])) {
            Node node = *original;
            // Undoing Make Prefab gives the nodes back to the scene.
            if (draft.scene.contains(node.key) && !isResource(node.kind)) {
                node.set(Field::PartPath, pathOf(node).toString());
                node.key = partKey(wanted[index], {{node.key}});
            }
            node.parent = keys.value(node.parent);
            keys.insert(original->key, node.key);
            std::ranges::copy_if(referencesOf(node), std::back_inserter(wanted), [&](Key named) {
                return !draft.scene.contains(named) && !wanted.contains(named);
            });
            restored.nodes.append(share(std::move(node)));
        }
    }
    return restored.nodes.isEmpty() ? std::optional<Edit>() : restored;
}

} // namespace diorama
