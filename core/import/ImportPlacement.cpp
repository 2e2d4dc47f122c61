#include "core/import/ImportPlacement.h"

#include "core/authoring/Authored.h"
#include "core/authoring/Clone.h"
#include "core/authoring/Extent.h"
#include "core/authoring/Names.h"
#include "core/authoring/Reparenting.h"
#include "core/edit/history/History.h"
#include "core/import/LibraryFiles.h"
#include "core/import/PartList.h"
#include "core/scene/Hierarchy.h"

#include <QSet>

namespace diorama {

namespace {

/// Gives each node the fields that Reload goes by.
Scene withOrigin(const Scene& model, const ImportSource& source) {
    const SourceFile file = sourceFileAt(source.path);
    const Key root = model.childAt(noKey, 0);
    Scene marked;
    QHash<QString, int> namesakes;
    PartList parts;
    for (Key key : withDescendants(model, {root})) {
        Node node = *model.find(key);
        const QString parentId = key == root ? QString() : partIdOf(*marked.find(node.parent));
        node.set(Field::SourceBase, SourceBase{node, parentId}.toValue());
        node.set(Field::Source, file.name);
        node.set(Field::SourceId, file.id);
        node.set(Field::SourceUnit, source.space.unit);
        node.set(Field::SourceZUp, source.space.isZUp);
        if (key != root) {
            const QString name = node.name.left(maxTextLength / 2);
            node.set(Field::SourcePart, name + u'#' + QString::number(++namesakes[name]));
            parts.append(traitsOf(marked, node));
        }
        marked.put(share(std::move(node)));
    }
    marked.put(share(marked.find(root)->with(Field::SourceParts, partListToText(parts))));
    return marked;
}

/// A reader leaves what is true of the whole file on the file's top nodes. It belongs on the model's one top
/// node, where it outlives any part. An export of several models has several of each, which stay where they
/// are.
void raiseFileFields(Scene& model, Key rootKey) {
    const QStringList ofFile{"file"};
    const QList<Key> tops = model.children(rootKey);
    QSet<QString> credits;
    int files = 0;
    for (Key key : tops) {
        const Node& top = *model.find(key);
        files += top.get<Properties>(Field::SourceExtras).jsonOf(ofFile.first()) ? 1 : 0;
        if (hasField(top.kind, Field::Credit)) {
            credits.insert(top.get<QString>(Field::Credit));
        }
    }
    Node root = *model.find(rootKey);
    for (Key key : tops) {
        Node top = *model.find(key);
        if (credits.size() == 1 && hasField(top.kind, Field::Credit)) {
            root.set(Field::Credit, *credits.begin());
            top.set(Field::Credit, QString());
        }
        if (const auto extras = top.get<Properties>(Field::SourceExtras);
            files == 1 && extras.jsonOf(ofFile.first())) {
            root.set(Field::SourceExtras, *Properties().withEntriesOf(extras, ofFile));
            top.set(Field::SourceExtras, *extras.withEntriesOf({}, ofFile));
        }
        model.put(share(std::move(top)));
    }
    model.put(share(std::move(root)));
}

} // namespace

Scene asOneModel(const Scene& read, const ImportSource& source) {
    if (resourceOfLibraryFile(read) != noKey) {
        Scene file = markedAsFrom(read, sourceFileAt(source.path));
        file.remove(environmentKey);
        return file;
    }
    const QList<Key> tops = read.children(noKey);
    const Node& first = *read.find(tops.first());
    const bool isSceneFile = suffixOf(source.path) == u"diorama";
    const bool isOwnRoot = tops.size() == 1 && first.transform == Transform() && !isSceneFile;
    const Node root = isOwnRoot ? first : Node{.key = KeySource().next()};
    Scene model;
    model.put(share(root));
    for (Key key : withDescendants(read, isOwnRoot ? read.children(root.key) : tops)) {
        const Node& node = *read.find(key);
        model.put(share(node.with(Field::Parent, node.parent == noKey ? root.key : node.parent)));
    }
    if (!isSceneFile && !isOwnRoot) {
        raiseFileFields(model, root.key);
    }
    model = isSceneFile ? withResources(model, read) : withOrigin(model, source);
    model.put(share(model.find(root.key)->with(Field::Name, QFileInfo(source.path).completeBaseName())));
    return model;
}

bool isMaterialFile(const ImportedFile& file) {
    return file.scene.find(resourceOfLibraryFile(file.scene), Kind::Material) != nullptr;
}

QList<NodeRef> partsUnder(const ImportedFile& model, Key root, KeySource& freshKeys) {
    return cloneNodes(model.scene, model.scene.children(model.root().key), &freshKeys,
                      [&](Node& copy, const Node& /*original*/) { copy.parent = root; });
}

Bounds layOutInRows(QList<PlacedImport>& landings) {
    QList<Bounds> extents;
    double widest = 0;
    for (const auto& [model, root] : std::as_const(landings)) {
        extents.append(withClearance(extentOf(shownScene(model->scene), {root.key})));
        widest = std::max({widest, extents.last().size().x, extents.last().size().z});
    }
    const auto columns = qsizetype(std::ceil(std::sqrt(double(landings.size()))));
    Bounds all;
    for (qsizetype index = 0; index < landings.size(); ++index) {
        const auto [row, column] = std::lldiv(index, columns);
        const Bounds& extent = extents[index];
        const glm::dvec3 foot(extent.center().x, extent.min.y, extent.center().z);
        const glm::dvec3 offset =
            landings.size() == 1 ? glm::dvec3(0) : glm::dvec3(column, 0, row) * widest * 1.25 - foot;
        landings[index].root.transform.position = offset;
        all.include({extent.min + offset, extent.max + offset});
    }
    return all;
}

Edit importing(const Evaluator& draft, QList<PlacedImport> landings, KeySource& freshKeys) {
    const Scene& scene = draft.shown();
    Scene stored = draft.stored();
    Names names(scene);
    Add edit;
    Adoption all;
    double earlier = 0;
    for (auto& [model, root] : landings) {
        const Adoption adoption = adopting(stored, model->scene);
        applyIfItFits(stored, {}, adoption.added);
        all.added.nodes += markedAsUnchanged(adoption).nodes;
        if (isMaterialFile(*model)) {
            continue;
        }
        // A script may have named a resource of the scene's own.
        for (Field field : {Field::Prefab, Field::Material, Field::Type}) {
            if (root.value(field) == model->root().value(field)) {
                root.set(field, adoption.source.find(model->root().key)->value(field));
            }
        }
        root.key = freshKeys.next();
        root.name = root.name == model->root().name ? names.claim(root.name) : root.name;
        root.order = orderAtEnd(scene, root.parent) + earlier++;
        edit.nodes.append(share(root));
        edit.nodes.append(partsUnder({.scene = adoption.source}, root.key, freshKeys));
    }
    return all.with(Batch{{std::move(edit)}, Verb::Import});
}

} // namespace diorama
