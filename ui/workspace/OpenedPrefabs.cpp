#include "ui/workspace/OpenedPrefabs.h"

#include "core/authoring/prefabs/Prefabs.h"
#include "core/base/Text.h"
#include "core/scene/Hierarchy.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

struct OpenedEntry {
    Key instance = noKey;
    Key prefab = noKey;
    QString name;
};

/// Empty if it is still as it was, so that only its person can have closed it.
QString fateOf(const Workspace& workspace, const OpenedEntry& opening) {
    const Node* node = workspace.evaluated().stored().find(opening.instance);
    if (!node) {
        return Text::tr("You are no longer editing “%1”: the instance that you had opened was deleted.");
    }
    if (node->kind != Kind::Instance) {
        return Text::tr("You are no longer editing “%1”: the instance that you had opened was unpacked.");
    }
    const Node* prefab = prefabOfOpened(workspace, opening.instance);
    if (!prefab) {
        return Text::tr("You are no longer editing “%1”: the prefab was deleted.");
    }
    return prefab->key == opening.prefab
               ? QString()
               : Text::tr("You are no longer editing “%1”: the instance that you had opened now has another "
                          "prefab.");
}

void tellOfLostOpenings(Workspace& workspace, QList<OpenedEntry>& known) {
    QList<OpenedEntry> present;
    for (Key instance : workspace.evaluated().opened()) {
        const Node& prefab = *prefabOfOpened(workspace, instance);
        present.append({instance, prefab.key, displayName(prefab)});
    }
    for (const OpenedEntry& opening : std::exchange(known, present)) {
        if (const QString fate = fateOf(workspace, opening); !fate.isEmpty()) {
            workspace.notices().post({fate.arg(opening.name)});
            return;
        }
    }
}

void keepSelectionInReach(Workspace& workspace) {
    const Previews& previews = workspace.previews();
    if (previews.opened().isEmpty()) {
        return;
    }
    QList<Key> outside = workspace.selection().keys();
    outside.removeIf([&](Key key) { return !previews.scene().contains(key) || isInReach(previews, key); });
    if (!outside.isEmpty()) {
        workspace.selection().remove(outside);
    }
}

} // namespace

Key openedInstance(const Previews& previews) {
    return previews.opened().isEmpty() ? noKey : previews.opened().last();
}

bool isInReach(const Previews& previews, Key key) {
    const Key opened = openedInstance(previews);
    if (opened == noKey) {
        return true;
    }
    const Node* node = previews.scene().find(key);
    return node && (node->kind == Kind::Note || isResource(node->kind) ||
                    isWithin(previews.scene(), node->parent, opened));
}

const Node* prefabOfOpened(const Workspace& workspace, Key instance) {
    const Scene& stored = workspace.evaluated().stored();
    const Node* node = stored.find(instance, Kind::Instance);
    return node ? stored.find(node->get<Key>(Field::Prefab), Kind::Prefab) : nullptr;
}

const Node* prefabEditedBy(const Workspace& workspace, const Other& other) {
    return other.opened.isEmpty() ? nullptr : prefabOfOpened(workspace, other.opened.last());
}

const Node* nearestInstance(const Scene& shown, Key key) {
    const Node* node = shown.find(key);
    if (!node || node->kind == Kind::Instance) {
        return node;
    }
    // What a prefab hangs under an instance in it has that instance's level, and is no part of it.
    const int level = node->get<int>(Field::PartLevel);
    while (node && (node->kind != Kind::Instance || node->get<int>(Field::PartLevel) >= level)) {
        node = level == 0 ? nullptr : shown.find(node->parent);
    }
    return node;
}

const Node* adopterOf(const Scene& shown, const Node& node) {
    const Node* parent = isPart(node) || node.kind == Kind::Note ? nullptr : shown.find(node.parent);
    return parent && (parent->kind == Kind::Instance || isPart(*parent)) ? parent : nullptr;
}

qsizetype instanceCount(const Workspace& workspace, Key prefab) {
    return workspace.shown().instancesOf(prefab).size() +
           std::ranges::count_if(workspace.evaluated().opened(), [&](Key instance) {
               return prefabOfOpened(workspace, instance)->key == prefab;
           });
}

Scene closedScene(const Workspace& workspace) {
    Evaluator closed = workspace.evaluated();
    closed.open({});
    return closed.shown();
}

void openPrefabAt(Workspace& workspace, Key key) {
    const Scene shown = workspace.shown();
    const Node* instance = nearestInstance(shown, key);
    if (!instance) {
        return;
    }
    const QList<Key> wanted = instancesToOpen(workspace.evaluated(), instance->key);
    Evaluator trial = workspace.evaluated();
    trial.open(wanted);
    if (trial.opened() != wanted) {
        workspace.notices().post(
            {Text::tr("“%1” cannot be opened, because its prefab is gone or is being edited already.")
                 .arg(displayName(*instance))});
        return;
    }
    const bool staysIsolated = !workspace.view().isolation().isEmpty() && workspace.picker().isInView(key);
    workspace.previews().open(wanted);
    workspace.view().setIsolation(staysIsolated ? workspace.view().isolation() + QSet{wanted.last()}
                                                : QSet<Key>());
    workspace.selection().set({instance->key == key ? noKey : shown.find(key)->get<Key>(Field::Part)});
}

void closePrefabsTo(Workspace& workspace, qsizetype depth) {
    const QList<Key> opened = workspace.previews().opened();
    if (depth < 0 || depth >= opened.size()) {
        return;
    }
    const bool wasIsolated = !workspace.view().isolation().isEmpty();
    workspace.previews().open(opened.first(depth));
    if (wasIsolated) {
        workspace.view().setIsolation(workspace.view().isolation() + QSet{opened[depth]});
    }
    workspace.selection().set({opened[depth]});
}

void closePrefab(Workspace& workspace) {
    closePrefabsTo(workspace, workspace.previews().opened().size() - 1);
}

void watchOpenedPrefabs(Workspace& workspace) {
    const auto follow = [&workspace, known = std::make_shared<QList<OpenedEntry>>()] {
        tellOfLostOpenings(workspace, *known);
    };
    QObject::connect(&workspace.previews(), &Previews::changed, &workspace, follow);
    QObject::connect(&workspace.previews(), &Previews::openedChanged, &workspace, [&workspace, follow] {
        follow();
        keepSelectionInReach(workspace);
        workspace.actions().refresh();
    });
    QObject::connect(&workspace.selection(), &Selection::changed, &workspace,
                     [&workspace] { keepSelectionInReach(workspace); });
}

} // namespace diorama
