#include "ui/import_export/ReloadCommand.h"

#include "core/base/Text.h"
#include "core/import/ReloadFiles.h"
#include "ui/dialogs/Questions.h"
#include "ui/import_export/ReadingFiles.h"
#include "ui/workspace/People.h"

#include <QDir>

namespace diorama {
namespace {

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
    QList<ImportSource> sources;
    for (const auto& [file, space] : origins) {
        QString path = findModelFile(scene, file, folders);
        if (path.isEmpty()) {
            path = askWhereModelIs(context, file.name, rememberedPathOf(file));
            if (path.isEmpty()) {
                return {};
            }
            folders.prepend(QFileInfo(path).path());
        }
        sources.append({path, space});
    }
    return sources;
}

void updateCopies(ImportExportContext& context, const QList<Origin>& origins, const ImportedFiles& models) {
    Workspace& workspace = context.workspace;
    QList<NewVersion> versions;
    for (qsizetype index = 0; index < models.size(); ++index) {
        if (models[index]) {
            versions.append({origins[index], models[index].get()});
        }
    }
    const Result<Amend> edit = reloadAll(workspace.draft(), versions, workspace.shared().freshKeys());
    if (!edit) {
        tell(context.window, Text::tr("The model could not be read"), edit.error());
    } else if (edit->patch.isEmpty() && edit->conflicts.isEmpty()) {
        workspace.notices().post({Text::tr("Every copy is up to date.")});
    } else {
        workspace.submit(*edit);
    }
}

} // namespace

void reloadModels(ImportExportContext& context, const QString& sceneFolder) {
    if (!context.workspace.people().allowsEditing()) {
        return;
    }
    const QList<Origin> origins =
        originsToReload(context.workspace.draft().scene, context.workspace.selection().keys());
    if (origins.isEmpty()) {
        context.workspace.notices().post({Text::tr("Only imported models can be reloaded.")});
    } else if (const QList<ImportSource> sources = locateModels(context, origins, {sceneFolder});
               !sources.isEmpty()) {
        reloadFrom(context, origins, sources);
    }
}

void reloadFrom(ImportExportContext& context, const QList<Origin>& origins,
                const QList<ImportSource>& sources) {
    readModels(context, sources,
               [&context, origins](const ImportedFiles& models) { updateCopies(context, origins, models); });
}

QStringList locateSelectedModels(ImportExportContext& context, const QString& sceneFolder) {
    const QList<Origin> origins =
        originsToReload(context.workspace.draft().scene, context.workspace.selection().keys());
    if (origins.isEmpty()) {
        context.workspace.notices().post({Text::tr("Only imported models can be reloaded.")});
    }
    const QList<ImportSource> sources = locateModels(context, origins, {sceneFolder});
    QStringList paths;
    for (qsizetype index = 0; index < sources.size(); ++index) {
        rememberPath(origins[index].file, sources[index].path);
        paths.append(sources[index].path);
    }
    return paths;
}

} // namespace diorama
