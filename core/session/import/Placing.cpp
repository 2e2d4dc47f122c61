#include "core/session/import/Placing.h"

#include "core/edit/Authoring.h"
#include "core/edit/Names.h"
#include "core/scene/Hierarchy.h"
#include "core/scene/NodeBytes.h"

namespace diorama {

Scene asOneModel(const Scene& read, const ModelSource& source) {
    const QList<Key> tops = read.children(noKey);
    const Node& first = *read.find(tops.first());
    const bool isSceneFile = suffixOf(source.path) == u"diorama";
    const bool isOwnRoot = tops.size() == 1 && first.transform == Transform() && !isSceneFile;
    const auto marked = [&](Node node) {
        if (!isSceneFile && source.path.size() <= maxTextLength) {
            node.set(Field::Source, source.path);
            node.set(Field::SourceUnit, source.space.unit);
            node.set(Field::SourceZUp, source.space.isZUp);
        }
        return share(std::move(node));
    };
    Node root = isOwnRoot ? first : Node{.key = KeySource().next()};
    root.name = QFileInfo(source.path).completeBaseName();
    Scene model;
    model.put(marked(root));
    QHash<QString, int> namesakes;
    for (Key key : withDescendants(read, isOwnRoot ? read.children(root.key) : tops)) {
        Node node = *read.find(key);
        node.parent = node.parent == noKey ? root.key : node.parent;
        if (!isSceneFile) {
            const QString name = node.name.left(maxTextLength / 2);
            node.set(Field::SourcePart, name + u'#' + QString::number(++namesakes[name]));
            node.set(Field::SourcePose, poseMarkOf(node.transform));
        }
        model.put(marked(std::move(node)));
    }
    return model;
}

QString poseMarkOf(const Transform& transform) {
    return toHex(digestOf(Node{.transform = transform}));
}

bool isModelRoot(const Node& node) {
    return !node.get<QString>(Field::Source).isEmpty() && node.get<QString>(Field::SourcePart).isEmpty();
}

QList<NodeRef> partsUnder(const ImportedModel& model, Key root, KeySource& freshKeys) {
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
