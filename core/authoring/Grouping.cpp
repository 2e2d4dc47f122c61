#include "core/authoring/Grouping.h"

#include "core/authoring/Names.h"
#include "core/authoring/Reparenting.h"
#include "core/base/Text.h"
#include "core/edit/history/History.h"
#include "core/evaluate/Credits.h"
#include "core/evaluate/WorldTransform.h"
#include "core/scene/Hierarchy.h"
#include "core/scene/types/TypedValues.h"

#include <QMap>
#include <glm/matrix.hpp>

namespace diorama {
namespace {

/// A Batch whose later parts are worked out from what the earlier ones did.
struct BatchInMaking {
    Scene scene;
    Batch batch;
    QList<Key> distorted;

    void add(Authored part) {
        applyIfItFits(scene, {}, part.edit);
        batch.edits.append(std::move(part.edit));
        distorted.append(part.distorted);
    }
};

Key sharedAncestor(const Scene& scene, const QList<Key>& keys) {
    Key ancestor = scene.find(keys.first())->parent;
    for (Key key : keys) {
        while (ancestor != noKey && !isWithin(scene, key, ancestor)) {
            ancestor = scene.find(ancestor)->parent;
        }
    }
    return ancestor;
}

/// Nodes that move up to `ancestor` get as their own the collision that they had from the parents they leave.
void handDownCollision(BatchInMaking& making, const QList<Key>& keys, Key ancestor) {
    const Scene& scene = making.scene;
    QMap<QString, QList<Key>> heirs;
    for (Key key : keys) {
        const Node* above = scene.find(scene.find(key)->parent);
        while (above && above->key != ancestor && !above->has(Field::Collision)) {
            above = scene.find(above->parent);
        }
        QList<Key> waiting = above && above->key != ancestor ? QList{key} : QList<Key>();
        while (!waiting.isEmpty()) {
            const Node& node = *scene.find(waiting.takeLast());
            if (!hasField(node.kind, Field::Collision)) {
                waiting += scene.children(node.key);
            } else if (!node.has(Field::Collision)) {
                heirs[above->get<QString>(Field::Collision)].append(node.key);
            }
        }
    }
    for (auto each = heirs.cbegin(); each != heirs.cend(); ++each) {
        making.add({Set{each.value(), Field::Collision, each.key()}});
    }
}

} // namespace

Authored grouping(const Scene& scene, const QList<Key>& keys, const NewGroup& wanted,
                  const MeshLookup& meshes) {
    QList<Key> tops = objectsAmong(scene, keys);
    if (tops.isEmpty()) {
        return {Batch()};
    }
    std::ranges::stable_sort(tops, {}, [&](Key key) { return scene.find(key)->order; });
    const Node& first = *scene.find(tops.first());
    Node group{.key = wanted.key,
               .name = wanted.name.value_or(Names(scene).claim(labelOf(Kind::Group))),
               .parent = sharedAncestor(scene, tops)};
    group.order = first.parent == group.parent ? first.order : orderAtEnd(scene, group.parent);

    const Bounds extent = extentOf(scene, tops, meshes);
    const glm::vec3 base = glm::inverse(worldMatrix(scene, group.parent)) *
                           glm::dvec4(extent.center().x, extent.min.y, extent.center().z, 1);
    if (check(Field::Position, base)) {
        group.transform.position = base;
    }
    group.transform = wanted.transform.value_or(group.transform);
    BatchInMaking making{scene, {.verb = Verb::Group}};
    making.add({Add{{share(group)}}});
    handDownCollision(making, tops, group.parent);
    making.add(reparenting(making.scene, tops, group.key));
    return {std::move(making.batch), making.distorted};
}

QList<Key> groupsAmong(const Scene& scene, const QList<Key>& keys) {
    QList<Key> groups = objectsAmong(scene, keys);
    groups.removeIf([&](Key key) { return scene.find(key)->kind != Kind::Group; });
    return groups;
}

QList<Key> groupsUsedByGame(const Scene& scene, const QList<Key>& groups) {
    QList<Key> used = groups;
    used.removeIf(
        [&](Key key) { return !scene.find(key)->has(Field::Type) && referencesTo(scene, key).isEmpty(); });
    return used;
}

QString ungroupingWarning(qsizetype count) {
    return Text::tr("%Ln group(s) have a type, or are pointed at. Ungrouping drops their values, and breaks "
                    "the references to them.",
                    nullptr, int(count));
}

Authored ungrouping(const Scene& scene, const QList<Key>& keys) {
    BatchInMaking making{scene, {.verb = Verb::Ungroup}};
    for (Key key : groupsAmong(scene, keys)) {
        const NodeRef group = making.scene.shared(key);
        if (const auto credit = group->get<QString>(Field::Credit); !credit.isEmpty()) {
            QList<Key> heirs = making.scene.children(key);
            heirs.removeIf([&](Key child) {
                return inheritedCredit(making.scene, *making.scene.find(child)).isEmpty();
            });
            if (!heirs.isEmpty()) {
                making.add({Set{heirs, Field::Credit, credit}});
            }
        }
        handDownCollision(making, making.scene.children(key), group->parent);
        making.add(reparenting(making.scene, making.scene.children(key), group->parent, key));
        // Unlike a Delete, this spares a child that someone else has put into the group meanwhile.
        making.add({Amend{{{group, nullptr}}}});
    }
    return {std::move(making.batch), making.distorted};
}

} // namespace diorama
