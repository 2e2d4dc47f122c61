#include "core/import/Reload.h"

#include "core/edit/PlacementFields.h"
#include "core/edit/merge/ThreeWay.h"
#include "core/import/Counterparts.h"
#include "core/import/MapOffset.h"
#include "core/scene/Hierarchy.h"

#include <QSet>

namespace diorama {
namespace {

void copySection(Section section, const Node& from, Node& to) {
    for (Field field : fieldsOf(to.kind)) {
        if (infoOf(field).section == section) {
            to.set(field, hasField(from.kind, field) ? from.value(field) : defaultOf(to.kind, field));
        }
    }
}

/// The node with the kind, the mesh and the memory of the file that `fresh` has, which nobody edits. All
/// three sides get these beforehand, so that the merge sees only what people can change.
Node asVersionOf(const Node& node, const Node& fresh) {
    Node result{node.key, fresh.kind, node.name, node.parent, node.order, node.transform};
    for (const auto& [field, value] : node.others) {
        if (hasField(fresh.kind, field)) {
            result.set(field, value);
        }
    }
    copySection(Section::Model, fresh, result);
    return result;
}

bool isUnmovedSinceVersion1(const Node& part) {
    return part.get<QString>(Field::SourcePose) == poseMarkOf(part.transform);
}

/// The base that version 1 did not keep. Without properties, each one that differs is a conflict.
Node guessedBase(const Node& placed, const Node& fresh) {
    Node base = fresh.with(Field::Properties, Properties());
    // Its readers gave none of these, so what the file now says of them is news.
    for (Field field : {Field::Credit, Field::Visible, Field::Aspect}) {
        if (hasField(base.kind, field)) {
            base.set(field, defaultOf(base.kind, field));
        }
    }
    base.name = nameInPartId(partIdOf(placed));
    base.transform = isUnmovedSinceVersion1(placed) ? placed.transform : fresh.transform;
    return base;
}

bool wasChangedByPeople(const Node& part) {
    const std::optional<SourceBase> stored = SourceBase::of(part);
    Node base = stored ? stored->node : part.with(Field::Properties, Properties());
    if (!stored) {
        base.name = nameInPartId(partIdOf(part));
        copySection(Section::Surface, Node(), base);
    }
    const auto counts = [](Field field) {
        const Section section = infoOf(field).section;
        return section != Section::Hierarchy && section != Section::Model && field != Field::Visible &&
               field != Field::Locked;
    };
    return std::ranges::any_of(differingFields(base, part), counts) ||
           !(stored || isUnmovedSinceVersion1(part));
}

struct PartPlace {
    Key key;
    Key parent;
    Transform transform;
};

/// A part stays under the root if its parent is within it, as parts whose places are people's can bring
/// about.
void placeParts(Scene& side, const QList<PartPlace>& places, Key root) {
    for (const auto& [key, parent, transform] : places) {
        Node part = side.find(key)->with(Field::Parent, root);
        part.transform = transform;
        side.put(share(std::move(part)));
    }
    for (const auto& [key, parent, transform] : places) {
        if (!isWithin(side, parent, key)) {
            side.put(share(side.find(key)->with(Field::Parent, parent)));
        }
    }
}

class Reloader {
public:
    Reloader(const Scene& scene, const Origin& old, const ImportedFile& model)
        : m_before(scene), m_model(model), m_counterparts(scene, old, model) {}

    Result<Reloaded> run(KeySource& freshKeys) {
        for (const Node* node : m_counterparts.placed()) {
            addUnchanged(*node);
        }
        for (const Node* node : m_counterparts.placed()) {
            if (const Node* fresh = m_counterparts.freshOf(*node)) {
                addVersions(*node, *fresh);
            }
        }
        for (const Node* node : m_counterparts.placed()) {
            if (isModelRoot(*node)) {
                arrangeCopy(*node, freshKeys);
            }
        }
        return mergeScenes(m_base, m_ours, m_file).map([&](const MergedScene& merged) {
            return finish(merged);
        });
    }

private:
    /// With its ancestors. The rest of the scene is left out, so that the merge's cost follows the model's
    /// size.
    void addUnchanged(const Node& node) {
        for (NodeRef above = m_before.shared(node.key); above && !m_ours.contains(above->key);
             above = m_before.shared(above->parent)) {
            for (Scene* side : {&m_base, &m_ours, &m_file}) {
                side->put(above);
            }
        }
    }

    /// In the place that it has in the scene, on every side.
    void addVersions(const Node& placed, const Node& fresh) {
        const std::optional<SourceBase> stored = SourceBase::of(placed);
        const auto put = [&](Scene& side, Node node) {
            node.key = placed.key;
            node.name = isModelRoot(placed) ? placed.name : node.name;
            side.put(share(asVersionOf(placedLike(std::move(node), placed), fresh)));
        };
        put(m_base, stored ? stored->node : guessedBase(placed, fresh));
        put(m_ours, placed);
        put(m_file, fresh);
    }

    void arrangeCopy(const Node& root, KeySource& freshKeys) {
        const QList<const Node*> parts = ownPartsOf(m_before, root);
        // A part may have been duplicated, and then the first one stands for it.
        QHash<QString, Key> byOldId{{QString(), root.key}};
        QHash<Key, Key> byFreshKey{{m_counterparts.freshOf(root)->key, root.key}};
        for (qsizetype index = std::ssize(parts) - 1; index >= 0; --index) {
            const Node& part = *parts[index];
            byOldId.insert(partIdOf(part), part.key);
            if (const Node* fresh = m_counterparts.freshOf(part)) {
                byFreshKey.insert(fresh->key, part.key);
            }
        }
        for (const Node* fresh : m_counterparts.addedSince(root)) {
            if (const Key parent = byFreshKey.value(fresh->parent, noKey); parent != noKey) {
                addNewPart(*fresh, byFreshKey[fresh->key] = freshKeys.next(), parent);
            }
        }
        QList<PartPlace> oldPlaces;
        QList<PartPlace> newPlaces;
        for (const Node* part : parts) {
            if (const Node* fresh = m_counterparts.freshOf(*part); !fresh) {
                m_lost.append(part->key);
                handSurfaceToRoot(*part, root);
            } else if (const auto places = placesOf(*part, *fresh, byOldId, byFreshKey)) {
                oldPlaces.append(places->first);
                newPlaces.append(places->second);
            }
        }
        placeParts(m_base, oldPlaces, root.key);
        placeParts(m_file, newPlaces, root.key);
    }

    void addNewPart(Node part, Key key, Key parent) {
        part.key = key;
        part.parent = parent;
        // When one mesh has been split into several, they keep the paint that it had.
        const Node* painted = m_paintOfNewGroups.value(parent, m_before.find(parent));
        if (painted && hasSurface(painted->kind) && !hasSurface(m_file.find(parent)->kind)) {
            copySection(Section::Surface, *painted, part);
            m_paintOfNewGroups.insert(key, painted);
        }
        m_file.put(share(std::move(part)));
    }

    /// When the file has lost all else, its last mesh becomes the model's root, and takes its paint along.
    void handSurfaceToRoot(const Node& part, const Node& root) {
        const Node& fresh = *m_counterparts.freshOf(root);
        const std::optional<SourceBase> base = SourceBase::of(fresh);
        if (!hasSurface(root.kind) && hasSurface(fresh.kind) && hasSurface(part.kind) && base &&
            base->node.name == nameInPartId(partIdOf(part))) {
            Node painted = *m_ours.find(root.key);
            copySection(Section::Surface, part, painted);
            m_ours.put(share(std::move(painted)));
            Node bare = part;
            copySection(Section::Surface, Node(), bare);
            // A part that stays, for people's other changes to it, keeps its paint too.
            m_ours.put(share(wasChangedByPeople(bare) ? part : bare));
        }
    }

    /// Where the part was and is in the file. If either parent is not in this copy, the place stays people's.
    std::optional<std::pair<PartPlace, PartPlace>> placesOf(const Node& part, const Node& fresh,
                                                            const QHash<QString, Key>& byOldId,
                                                            const QHash<Key, Key>& byFreshKey) const {
        const std::optional<SourceBase> stored = SourceBase::of(part);
        const Node& parent = *m_before.find(part.parent);
        const Node* parentInFile = m_counterparts.freshOf(parent);
        const bool staysUnderParent = parentInFile && parentInFile->key == fresh.parent;
        const Key newParent = staysUnderParent ? parent.key : byFreshKey.value(fresh.parent, noKey);
        const bool isUnderPart = Origin::of(parent) == Origin::of(part);
        Key oldParent = noKey;
        if (stored) {
            const bool hasStayed = isUnderPart && partIdOf(parent) == stored->parentId;
            oldParent = hasStayed ? parent.key : byOldId.value(stored->parentId, noKey);
        } else if (isUnderPart && isUnmovedSinceVersion1(part) &&
                   (staysUnderParent || !parentInFile || !m_before.contains(newParent))) {
            // Otherwise nobody can tell whether people or the file gave it another parent.
            oldParent = parent.key;
        }
        if (oldParent == noKey || newParent == noKey) {
            return {};
        }
        return {{{part.key, oldParent, (stored ? stored->node : part).transform},
                 {part.key, newParent, fresh.transform}}};
    }

    Reloaded finish(const MergedScene& merged) {
        Scene after = m_before;
        for (const NodeRef& node : merged.scene.nodes()) {
            after.put(node);
        }
        QList<Conflict> conflicts = merged.conflicts;
        const QSet<Key> lost(m_lost.cbegin(), m_lost.cend());
        QSet<Key> kept;
        for (const Node* placed : m_counterparts.placed()) {
            Node part = *after.find(placed->key);
            const bool isInModel = lost.contains(part.key);
            if (m_counterparts.freshOf(*placed) || (isInModel && !wasChangedByPeople(part))) {
                continue;
            }
            // Its id may mean another part from now on.
            const Value mesh = part.value(Field::Mesh);
            copySection(Section::Model, Node(), part);
            after.put(share(part.with(Field::Mesh, mesh)));
            kept.insert(part.key);
            if (isInModel) {
                conflicts.append(
                    {.cause = Conflict::Cause::DeletedOffline, .theirs = after.shared(part.key)});
            }
        }
        m_lost.removeIf([&](Key key) { return kept.contains(key); });
        retireParts(after, m_lost);
        offsetNewMapOrigin(after, m_before, m_counterparts, m_model);
        return {difference(m_before, after), conflicts};
    }

    const Scene& m_before;
    const ImportedFile& m_model;
    const Counterparts m_counterparts;
    Scene m_base;
    Scene m_ours;
    Scene m_file;
    /// The parts within models that the file no longer has, parents first.
    QList<Key> m_lost;
    QHash<Key, const Node*> m_paintOfNewGroups;
};

} // namespace

Result<Reloaded> reloading(const Scene& scene, const Origin& old, const ImportedFile& model,
                           KeySource& freshKeys) {
    return Reloader(scene, old, model).run(freshKeys);
}

} // namespace diorama
