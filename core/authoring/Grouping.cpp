#include "core/authoring/Grouping.h"

#include "core/authoring/Names.h"
#include "core/authoring/Reparenting.h"
#include "core/edit/history/History.h"
#include "core/evaluate/Credits.h"
#include "core/evaluate/WorldTransform.h"
#include "core/scene/Hierarchy.h"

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
    BatchInMaking making{scene, {.verb = Verb::Group}};
    making.add({Add{{share(group)}}});
    making.add(reparenting(making.scene, tops, group.key));
    return {std::move(making.batch), making.distorted};
}

QList<Key> groupsAmong(const Scene& scene, const QList<Key>& keys) {
    QList<Key> groups = objectsAmong(scene, keys);
    groups.removeIf([&](Key key) { return scene.find(key)->kind != Kind::Group; });
    return groups;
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
        making.add(reparenting(making.scene, making.scene.children(key), group->parent, key));
        // Unlike a Delete, this spares a child that someone else has put into the group meanwhile.
        making.add({Amend{{{group, nullptr}}}});
    }
    return {std::move(making.batch), making.distorted};
}

} // namespace diorama
