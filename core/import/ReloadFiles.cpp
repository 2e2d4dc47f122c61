#include "core/import/ReloadFiles.h"

#include "core/base/Text.h"
#include "core/edit/merge/Blame.h"
#include "core/import/Reload.h"
#include "core/import/Scaling.h"
#include "core/scene/Hierarchy.h"

#include <QDir>

namespace diorama {
namespace {

QList<Origin> originsUnder(const Scene& scene, const QList<Key>& tops) {
    QList<Origin> origins;
    for (Key key : withDescendants(scene, tops)) {
        if (const Origin origin = Origin::of(*scene.find(key));
            !origin.file.name.isEmpty() && !isResource(scene.find(key)->kind) && !origins.contains(origin)) {
            origins.append(origin);
        }
    }
    return origins;
}

} // namespace

QList<Origin> originsToReload(const Scene& scene, const QList<Key>& keys) {
    QList<Origin> all = originsUnder(scene, scene.children(noKey) + scene.resources(Kind::Prefab));
    if (keys.isEmpty()) {
        return all;
    }
    // A file has an id for each person who imported it.
    const QList<Origin> selected = originsUnder(scene, keys);
    all.removeIf([&](const Origin& origin) {
        return std::ranges::none_of(selected, [&](const Origin& chosen) {
            const QString path = chosen.file.name == origin.file.name ? rememberedPathOf(chosen.file) : "";
            return chosen == origin || (!path.isEmpty() && path == rememberedPathOf(origin.file));
        });
    });
    return all;
}

QString findModelFile(const Scene& scene, const SourceFile& file, const QStringList& folders) {
    if (QString remembered = rememberedPathOf(file); QFileInfo(remembered).isFile()) {
        return remembered;
    }
    // Of two files with one name, the name cannot tell which this is.
    const auto isNamesake = [&](const Origin& other) {
        return other.file.name == file.name && other.file != file;
    };
    if (std::ranges::any_of(originsToReload(scene, {}), isNamesake)) {
        return {};
    }
    for (const QString& folder : folders) {
        if (QString path = QDir(folder).filePath(QFileInfo(file.name).fileName()); QFileInfo(path).isFile()) {
            return path;
        }
    }
    return {};
}

Result<Amend> reloadAll(const Model& draft, const QList<NewVersion>& versions, KeySource& freshKeys) {
    Scene after = draft.scene;
    QList<Conflict> conflicts;
    for (const auto& [origin, model] : versions) {
        const QString fileName = QFileInfo(model->source.path).fileName();
        // The unit that was chosen for an OBJ is no scale for a GLB that takes its place.
        const Result<ImportedFile> scaled =
            atScale(*model, statesItsSpace(origin.file.name) ? origin.space.unit : 1);
        if (!scaled) {
            return failure(scaled.error());
        }
        const Result<Reloaded> reloaded = reloading(after, origin, *scaled, freshKeys);
        if (!reloaded) {
            return failure(Text::tr("%1: %2").arg(fileName, reloaded.error()));
        }
        rememberPath({fileName, origin.file.id}, model->source.path);
        applyPatch(after, reloaded->patch);
        conflicts += reloaded->conflicts;
    }
    nameOtherAuthors(conflicts, draft, draft.scene, {});
    return Amend{difference(draft.scene, after), Verb::Reload, conflicts};
}

} // namespace diorama
