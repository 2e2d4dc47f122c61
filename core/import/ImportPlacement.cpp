#include "core/import/ImportPlacement.h"

#include "core/edit/Authoring.h"
#include "core/edit/Names.h"
#include "core/import/PartList.h"
#include "core/scene/Hierarchy.h"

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

} // namespace

Scene asOneModel(const Scene& read, const ImportSource& source) {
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
    model = isSceneFile ? model : withOrigin(model, source);
    model.put(share(model.find(root.key)->with(Field::Name, QFileInfo(source.path).completeBaseName())));
    return model;
}

QList<NodeRef> partsUnder(const ImportedFile& model, Key root, KeySource& freshKeys) {
    QHash<Key, Key> copyOf{{model.root().key, root}};
    QList<NodeRef> parts;
    for (Key key : withDescendants(model.scene, model.scene.children(model.root().key))) {
        Node part = *model.scene.find(key);
        part.key = copyOf[key] = freshKeys.next();
        part.parent = copyOf.value(part.parent);
        parts.append(share(std::move(part)));
    }
    return parts;
}

Edit importing(const Scene& scene, QList<Landing> landings, KeySource& freshKeys) {
    Names names(scene);
    Add edit;
    double earlier = 0;
    for (auto& [model, root] : landings) {
        root.key = freshKeys.next();
        root.name = root.name == model->root().name ? names.claim(root.name) : root.name;
        root.order = orderAtEnd(scene, root.parent) + earlier++;
        edit.nodes.append(share(root));
        edit.nodes.append(partsUnder(*model, root.key, freshKeys));
    }
    return Batch{{std::move(edit)}, Verb::Import};
}

} // namespace diorama
