#include "core/import/LibraryFiles.h"

#include "core/base/Text.h"
#include "core/evaluate/prefabs/Parts.h"
#include "core/scene/Hierarchy.h"
#include "core/scene/NodeBytes.h"
#include "core/store/SceneFile.h"

#include <QFileInfo>

namespace diorama {
namespace {

Key keyOfSample(Key resource) {
    return partKey(resource, {{resource}});
}

Node withoutSource(Node node) {
    node.others.removeIf(
        [](const FieldValue& other) { return infoOf(other.field).section == Section::Model; });
    return node;
}

QString versionOf(const Scene& scene, Key resource) {
    quint64 sum = 0;
    for (Key key : withDescendants(scene, {resource})) {
        sum +=
            quint64(summaryOf(key == resource ? withoutSource(*scene.find(key)) : *scene.find(key)).digest);
    }
    return hexOf(sum);
}

struct Versions {
    QString own;
    QString inFile;

    static Versions of(const Node& resource) {
        const auto text = resource.get<QString>(Field::SourcePose);
        return {text.section(u' ', 0, 0), text.section(u' ', 1)};
    }
};

Node marked(const Node& resource, const SourceFile& source, const Versions& versions) {
    return resource.with(Field::Source, source.name)
        .with(Field::SourceId, source.id)
        .with(Field::SourcePose, versions.own + u' ' + versions.inFile);
}

/// Without the marks of where they came from, which are the scene's own.
Scene libraryFileOf(const Scene& stored, const Node& resource) {
    const auto [kind, field] = resource.kind == Kind::Prefab ? std::pair(Kind::Instance, Field::Prefab)
                               : resource.kind == Kind::Type ? std::pair(Kind::Marker, Field::Type)
                                                             : std::pair(Kind::Sphere, Field::Material);
    Scene file;
    file.put(share(Node{keyOfSample(resource.key), kind, resource.name}.with(field, resource.key)));
    file = withResources(file, stored);
    for (Key key : file.resources()) {
        file.put(share(marked(*file.find(key), {}, {}).with(Field::SourcePose, QString())));
    }
    return file;
}

/// One that has no file yet belongs to the first that it is saved in.
bool belongsWith(const Node& used, const Node& resource) {
    return used.key == resource.key || SourceFile::of(used).name == SourceFile::of(resource).name;
}

} // namespace

Key resourceOfLibraryFile(const Scene& file) {
    const Key top = file.childCount(noKey) == 1 ? file.childAt(noKey, 0) : noKey;
    const QList<Key> resources = file.resources();
    const auto found = std::ranges::find(resources, top, keyOfSample);
    return found == resources.end() || file.childCount(top) > 0 ? noKey : *found;
}

Scene markedAsFrom(Scene file, const SourceFile& source) {
    for (Key key : file.resources()) {
        file.put(share(marked(*file.find(key), source, {{}, versionOf(file, key)})));
    }
    return file;
}

AddResources markedAsUnchanged(const Adoption& adoption) {
    AddResources added = adoption.added;
    for (NodeRef& node : added.nodes) {
        if (const Versions known = Versions::of(*node);
            isResource(node->kind) && known.own.isEmpty() && !known.inFile.isEmpty()) {
            node = share(
                marked(*node, SourceFile::of(*node), {versionOf(adoption.source, node->key), known.inFile}));
        }
    }
    return added;
}

Result<LibrarySave> savingToLibrary(const Scene& stored, Key resource, const QString& path) {
    const Node* node = stored.find(resource);
    if (!node || !isResource(node->kind) || resource == environmentKey) {
        return failure(Text::tr("only a prefab, a material or a type can be saved to the library"));
    }
    const QFileInfo target(path);
    const Result<Scene> old = target.exists() ? readSceneAlone(path) : Scene();
    if (!old || (!old->isEmpty() && resourceOfLibraryFile(*old) == noKey)) {
        return failure(
            Text::tr("%1 holds a scene or something else, which would be lost; choose another name")
                .arg(target.fileName()));
    }
    LibrarySave save{libraryFileOf(stored, *node)};
    const SourceFile source = sourceFileAt(target.absoluteFilePath());
    const Adoption known = adopting(stored, *old);
    save.overwritesWork = !old->isEmpty() && known.keys.value(resourceOfLibraryFile(*old)) != resource;
    for (const auto& [there, here] : known.keys.asKeyValueRange()) {
        save.overwritesWork |= known.differing.contains(here) &&
                               Versions::of(*stored.find(here)).inFile != versionOf(*old, there);
    }
    Amend marking{.verb = Verb::Change};
    for (Key key : save.file.resources()) {
        const NodeRef used = stored.shared(key);
        if (const QString own = SourceFile::of(*used).name;
            key == resource || own.isEmpty() || own == source.name) {
            marking.patch.append(
                {used, share(marked(*used, source, {versionOf(stored, key), versionOf(save.file, key)}))});
        }
    }
    save.marking = marking;
    return save;
}

Result<LibraryUpdate> updatingFromLibrary(const Scene& stored, Key resource, const Scene& file,
                                          const QString& fileName) {
    const Node* node = stored.find(resource);
    const SourceFile source{fileName, node ? SourceFile::of(*node).id : QString()};
    const Adoption adoption = adopting(stored, markedAsFrom(file, source));
    if (!node || adoption.keys.key(resource, noKey) == noKey) {
        return failure(Text::tr("%1 does not hold what is to be updated").arg(fileName));
    }
    QList<NodeRef> newVersion;
    for (Key key : withDescendants(adoption.source, {resource})) {
        newVersion.append(adoption.source.shared(key));
    }
    const QList<Key> wanted = QList{resource} + resourcesUsedBy(adoption.source, newVersion);
    LibraryUpdate update;
    Scene after = stored;
    for (Key key : wanted) {
        const Node* own = stored.find(key);
        const Node& fresh = *adoption.source.find(key);
        const Versions known = own ? Versions::of(*own) : Versions();
        // What it only uses keeps this scene's changes for as long as the file has none.
        const bool isNews = key == resource || known.inFile != Versions::of(fresh).inFile;
        if (own && !(adoption.differing.contains(key) && belongsWith(*own, *node) && isNews)) {
            update.kept += adoption.differing.contains(key) ? QList{key} : QList<Key>();
            continue;
        }
        if (own && known.own != versionOf(stored, key)) {
            update.overwritten.append(key);
        }
        for (Key old : withDescendants(stored, {key})) {
            after.remove(old);
        }
        for (Key each : withDescendants(adoption.source, {key})) {
            after.put(adoption.source.shared(each));
        }
        after.put(share(marked(fresh, source, {versionOf(after, key), Versions::of(fresh).inFile})));
    }
    if (const Patch patch = difference(stored, after); !patch.isEmpty()) {
        update.edit = Amend{patch, Verb::Update};
    }
    return update;
}

Key resourceBehind(const Scene& shown, Key key) {
    const Node* node = shown.find(key);
    if (!node || isResource(node->kind)) {
        return node && key != environmentKey ? key : noKey;
    }
    const Node& instance = node->kind == Kind::Instance ? *node : instanceAround(shown, *node);
    const auto named = instance.get<Key>(instance.kind == Kind::Instance ? Field::Prefab : Field::Material);
    return shown.contains(named) ? named : noKey;
}

} // namespace diorama
