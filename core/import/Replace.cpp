#include "core/import/Replace.h"

#include "core/authoring/Names.h"
#include "core/evaluate/solids/ShapeSurface.h"
#include "core/import/LibraryFiles.h"
#include "core/scene/Hierarchy.h"

namespace diorama {
namespace {

/// The new file's properties and the old ones. Of two with one name, one that people set wins.
Properties joinedProperties(const Node& placed, const Node& fresh) {
    const auto own = placed.get<Properties>(Field::Properties);
    const std::optional<SourceBase> base = SourceBase::of(placed);
    const auto imported = (base ? base->node : Node()).get<Properties>(Field::Properties).entries();
    QList<Properties::Entry> entries = fresh.get<Properties>(Field::Properties).entries();
    for (const Properties::Entry& entry : own.entries()) {
        const auto found = std::ranges::find(entries, entry.name, &Properties::Entry::name);
        if (found == entries.end()) {
            entries.append(entry);
        } else if (!imported.contains(entry)) {
            *found = entry;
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
        const bool isCommon = (section <= Section::Transform && section != Section::Prefab) ||
                              section == Section::Type || section == Section::Collision;
        const bool isTheModels = section == Section::Model || section == Section::Credit;
        if (isCommon || (placed.kind == fresh.kind && !isTheModels)) {
            node.set(field, placed.value(field));
        }
    }
    node.set(Field::Properties, joinedProperties(placed, fresh));
    return node;
}

} // namespace

bool canBeReplaced(const Node& node) {
    return (hasSurface(node.kind) && !isLand(node.kind)) ||
           (node.kind == Kind::Group && !node.get<QString>(Field::Source).isEmpty());
}

Patch replacing(const Scene& scene, const QList<Key>& keys, const ImportedFile& model, KeySource& freshKeys) {
    Scene after = scene;
    Names names(scene);
    for (Key key : topmost(scene, keys)) {
        const Node& old = *scene.find(key);
        if (!canBeReplaced(old)) {
            continue;
        }
        QList<Key> parts;
        std::ranges::transform(ownPartsOf(scene, old), std::back_inserter(parts), &Node::key);
        retireParts(after, parts);
        Node root = refreshed(old, model.root());
        if (old.has(Field::Centre)) {
            // The model goes where the shape is drawn, and what hangs under it stays where it is.
            root.transform.position = middleOf(old, old.transform.matrix());
            for (Key child : after.children(key)) {
                const Node& node = *after.find(child);
                after.put(share(
                    node.with(Field::Position, node.transform.position - old.get<glm::vec3>(Field::Centre))));
            }
        }
        const QString givenName =
            isModelRoot(old) ? QFileInfo(SourceFile::of(old).name).completeBaseName() : labelOf(old.kind);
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

Edit replacingWithFile(const Evaluator& draft, const QList<Key>& keys, ImportedFile file,
                       KeySource& freshKeys) {
    Adoption adoption = adopting(draft.stored(), file.scene);
    adoption.added = markedAsUnchanged(adoption);
    file.scene = adoption.source;
    const Amend amend{replacing(draft.shown(), keys, file, freshKeys), Verb::Replace};
    return adoption.added.nodes.isEmpty() ? amend : adoption.with(Batch{{amend}, Verb::Replace});
}

} // namespace diorama
