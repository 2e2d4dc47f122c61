#include "core/session/import/Swapping.h"

#include "core/edit/Names.h"
#include "core/scene/Hierarchy.h"

#include <QSet>

namespace diorama {
namespace {

QString partOf(const Node& node) {
    return node.get<QString>(Field::SourcePart);
}

/// The file's values, and those that only the user has.
Properties joinedProperties(const Node& placed, const Node& fresh) {
    const auto own = placed.get<Properties>(Field::Properties);
    QList<Properties::Entry> entries = fresh.get<Properties>(Field::Properties).entries();
    for (const Properties::Entry& entry : own.entries()) {
        if (std::ranges::find(entries, entry.name, &Properties::Entry::name) == entries.end()) {
            entries.append(entry);
        }
    }
    return Properties::fromEntries(entries).value_or(own);
}

/// What `fresh` is, with what the user has made of `placed`.
Node refreshed(const Node& placed, const Node& fresh) {
    Node node = fresh;
    node.key = placed.key;
    for (Field field : fieldsOf(fresh.kind)) {
        const Section section = infoOf(field).section;
        const bool isCommon = section <= Section::Transform;
        if (isCommon || (placed.kind == fresh.kind && section != Section::Model)) {
            node.set(field, placed.value(field));
        }
    }
    node.set(Field::Properties, joinedProperties(placed, fresh));
    return node;
}

/// The nodes under `top` that came with it, parents first.
QList<const Node*> ownPartsOf(const Scene& scene, const Node& top) {
    const ModelSource source = ModelSource::of(top);
    QList<const Node*> parts;
    walk(scene, top.key, [&](const Node& node, const glm::dmat4&) {
        if (!source.path.isEmpty() && ModelSource::of(node) == source && !isModelRoot(node)) {
            parts.append(&node);
        }
        return !isModelRoot(node);
    });
    return parts;
}

/// Deletes the parts, given parents first. One that holds something else becomes a plain group instead.
void retire(Scene& scene, QList<const Node*> parts) {
    while (!parts.isEmpty()) {
        const Node& part = *scene.find(parts.takeLast()->key);
        if (scene.childCount(part.key) == 0) {
            scene.remove(part.key);
        } else {
            scene.put(share({part.key, Kind::Group, part.name, part.parent, part.order, part.transform}));
        }
    }
}

class Reloader {
public:
    Reloader(const Scene& scene, const ModelSource& old, const ImportedModel& model)
        : m_before(scene), m_after(scene), m_model(model) {
        for (const NodeRef& node : model.scene.nodes()) {
            m_fresh.insert(partOf(*node), node.get());
        }
        for (const NodeRef& node : scene.nodes()) {
            if (ModelSource::of(*node) == old) {
                m_placed.append(node.get());
                m_partsInUse.insert(partOf(*node));
            }
        }
    }

    Patch run(KeySource& freshKeys) {
        // This reaches the parts that were duplicated or taken out of their model too.
        for (const Node* node : std::as_const(m_placed)) {
            if (const Node* fresh = m_fresh.value(partOf(*node))) {
                m_after.put(share(refreshed(*node, *fresh)));
            }
        }
        for (const Node* node : std::as_const(m_placed)) {
            if (isModelRoot(*node)) {
                rearrange(*node, freshKeys);
            }
        }
        return difference(m_before, m_after);
    }

private:
    void rearrange(const Node& root, KeySource& freshKeys) {
        QList<const Node*> parts = ownPartsOf(m_before, root);
        QHash<QString, Key> keyOf{{QString(), root.key}};
        for (const Node* part : std::as_const(parts)) {
            keyOf.insert(partOf(*part), keyOf.value(partOf(*part), part->key));
        }
        for (Key key : withDescendants(m_model.scene, m_model.scene.children(m_model.root().key))) {
            const Node& fresh = *m_model.scene.find(key);
            const Key parent = keyOf.value(partOf(*m_model.scene.find(fresh.parent)), noKey);
            const Node* placed = m_before.find(keyOf.value(partOf(fresh), noKey));
            const bool isUnmoved =
                placed && placed->get<QString>(Field::SourcePose) == poseMarkOf(placed->transform);
            // A part that another copy has was deleted from this one on purpose.
            const bool isNew = !m_partsInUse.contains(partOf(fresh));
            if (parent != noKey && (isNew || (isUnmoved && !isWithin(m_after, parent, placed->key)))) {
                Node node = isNew ? fresh : *m_after.find(placed->key);
                node.key = keyOf[partOf(fresh)] = isNew ? freshKeys.next() : node.key;
                node.parent = parent;
                node.transform = fresh.transform;
                m_after.put(share(std::move(node)));
            }
        }
        parts.removeIf([&](const Node* part) { return m_fresh.contains(partOf(*part)); });
        retire(m_after, parts);
    }

    const Scene& m_before;
    Scene m_after;
    const ImportedModel& m_model;
    QHash<QString, const Node*> m_fresh;
    QList<const Node*> m_placed;
    QSet<QString> m_partsInUse;
};

} // namespace

Patch reloading(const Scene& scene, const ModelSource& old, const ImportedModel& model,
                KeySource& freshKeys) {
    return Reloader(scene, old, model).run(freshKeys);
}

bool canBeReplaced(const Node& node) {
    return hasSurface(node.kind) || (node.kind == Kind::Group && !node.get<QString>(Field::Source).isEmpty());
}

Patch replacing(const Scene& scene, const QList<Key>& keys, const ImportedModel& model,
                KeySource& freshKeys) {
    Scene after = scene;
    Names names(scene);
    for (Key key : topmost(scene, keys)) {
        const Node& old = *scene.find(key);
        if (!canBeReplaced(old)) {
            continue;
        }
        retire(after, ownPartsOf(scene, old));
        Node root = refreshed(old, model.root());
        const QString givenName =
            isModelRoot(old) ? QFileInfo(ModelSource::of(old).path).completeBaseName() : labelOf(old.kind);
        // A name that the user chose stays.
        const QString suffix = old.name.mid(givenName.size()).trimmed();
        if (old.name.startsWith(givenName) && (suffix.isEmpty() || suffix.toInt() > 0)) {
            root.name = names.claim(model.root().name);
        }
        after.put(share(std::move(root)));
        for (const NodeRef& part : partsUnder(model, key, freshKeys)) {
            after.put(part);
        }
    }
    return difference(scene, after);
}

} // namespace diorama
