#include "ui/import_export/ReloadCommand.h"

#include "core/base/Text.h"
#include "core/edit/merge/Blame.h"
#include "core/import/Reload.h"
#include "core/scene/Hierarchy.h"
#include "ui/dialogs/Questions.h"
#include "ui/import_export/ReadingFiles.h"
#include "ui/workspace/People.h"
#include "ui/workspace/SelectedNodes.h"

#include <QDir>

namespace diorama {
namespace {

QList<Origin> originsUnder(const Scene& scene, const QList<Key>& tops) {
    QList<Origin> origins;
    for (Key key : withDescendants(scene, tops)) {
        if (const Origin origin = Origin::of(*scene.find(key));
            !origin.file.name.isEmpty() && !origins.contains(origin)) {
            origins.append(origin);
        }
    }
    return origins;
}

QList<Origin> originsToReload(const Workspace& workspace) {
    const Scene& scene = workspace.draft().scene;
    QList<Origin> all = originsUnder(scene, scene.children(noKey));
    if (workspace.selection().isEmpty()) {
        return all;
    }
    // A file has an id for each person who imported it.
    const QList<Origin> selected = originsUnder(scene, selectedTops(workspace));
    all.removeIf([&](const Origin& origin) {
        return std::ranges::none_of(selected, [&](const Origin& chosen) {
            const QString path = chosen.file.name == origin.file.name ? rememberedPathOf(chosen.file) : "";
            return chosen == origin || (!path.isEmpty() && path == rememberedPathOf(origin.file));
        });
    });
    return all;
}

/// Empty if the person cancels.
QString askWhereModelIs(ImportExportContext& context, const QString& name, const QString& lastPath) {
    const QString reason =
        lastPath.isEmpty()
            ? Text::tr(
                  "It was imported on another computer. Locate your copy of it, and Diorama will remember.")
            : Text::tr("It was imported from %1, and is not there now.")
                  .arg(QDir::toNativeSeparators(lastPath));
    if (!confirm(context.window, Text::tr("Where is %1?").arg(name), reason, Text::tr("Locate…"))) {
        return {};
    }
    QStringList suffixes = importSuffixes();
    suffixes.removeOne("diorama");
    return context.chooseFiles(Text::tr("Locate %1").arg(name), Text::tr("Models"), suffixes).value(0);
}

/// Once a file has been located, others are looked for beside it. Empty if the person cancels.
QList<ImportSource> locateModels(ImportExportContext& context, const QList<Origin>& origins,
                                 QStringList folders) {
    const Scene& scene = context.workspace.draft().scene;
    const QList<Origin> all = originsUnder(scene, scene.children(noKey));
    QList<ImportSource> sources;
    for (const Origin& origin : origins) {
        const SourceFile& file = origin.file;
        QStringList places{rememberedPathOf(file)};
        // Of two files with one name, the name cannot tell which this is.
        if (std::ranges::none_of(all, [&](const Origin& other) {
                return other.file.name == file.name && other.file != file;
            })) {
            for (const QString& folder : std::as_const(folders)) {
                places.append(QDir(folder).filePath(QFileInfo(file.name).fileName()));
            }
        }
        const auto found =
            std::ranges::find_if(places, [](const QString& place) { return QFileInfo(place).isFile(); });
        const QString path = found != places.end() ? *found : askWhereModelIs(context, file.name, places[0]);
        if (path.isEmpty()) {
            return {};
        }
        if (found == places.end()) {
            folders.prepend(QFileInfo(path).path());
        }
        sources.append({path, origin.space});
    }
    return sources;
}

void updateCopies(ImportExportContext& context, const QList<Origin>& origins, const ImportedFiles& models) {
    Workspace& workspace = context.workspace;
    Scene after = workspace.draft().scene;
    QList<Conflict> conflicts;
    for (qsizetype index = 0; index < models.size(); ++index) {
        if (!models[index]) {
            continue;
        }
        const QString& path = models[index]->source.path;
        const Result<Reloaded> reloaded =
            reloading(after, origins[index], *models[index], workspace.shared().freshKeys());
        if (!reloaded) {
            tell(context.window, Text::tr("The model could not be read"),
                 Text::tr("%1: %2").arg(QFileInfo(path).fileName(), reloaded.error()));
            return;
        }
        rememberPath({QFileInfo(path).fileName(), origins[index].file.id}, path);
        applyPatch(after, reloaded->patch);
        conflicts += reloaded->conflicts;
    }
    const Model& draft = workspace.draft();
    nameOtherAuthors(conflicts, draft, draft.scene, {});
    if (const Patch patch = difference(draft.scene, after); patch.isEmpty() && conflicts.isEmpty()) {
        workspace.notices().post({Text::tr("Every copy is up to date.")});
    } else {
        workspace.submit(Amend{patch, Verb::Reload, conflicts});
    }
}

} // namespace

void reloadModels(ImportExportContext& context, const QString& sceneFolder) {
    if (!context.workspace.people().allowsEditing()) {
        return;
    }
    const QList<Origin> origins = originsToReload(context.workspace);
    if (origins.isEmpty()) {
        context.workspace.notices().post({Text::tr("Only imported models can be reloaded.")});
    } else if (const QList<ImportSource> sources = locateModels(context, origins, {sceneFolder});
               !sources.isEmpty()) {
        readModels(context, sources, [&context, origins](const ImportedFiles& models) {
            updateCopies(context, origins, models);
        });
    }
}

} // namespace diorama
