#include "ui/import_export/MissingTextures.h"

#include "core/base/Text.h"
#include "core/import/PackTextures.h"
#include "core/import/ReloadFiles.h"
#include "ui/import_export/ReloadCommand.h"
#include "ui/workspace/People.h"

#include <QFileDialog>

namespace diorama {

void findMissingTextures(ImportExportContext& context, const QStringList& paths) {
    if (paths.isEmpty() || !context.workspace.people().allowsEditing()) {
        return;
    }
    const QFileInfo first(paths.first());
    QFileDialog dialog(context.window,
                       Text::tr("Choose the Folder with the Textures of %1").arg(first.fileName()),
                       first.path());
    dialog.setFileMode(QFileDialog::Directory);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    for (const QString& path : paths) {
        rememberPackTextures(path, dialog.selectedFiles().value(0));
    }
    QList<Origin> origins;
    QList<ImportSource> sources;
    for (const Origin& origin : originsToReload(context.workspace.draft().scene, {})) {
        if (const QString path = rememberedPathOf(origin.file); paths.contains(path)) {
            origins.append(origin);
            sources.append({path, origin.space});
        }
    }
    if (!origins.isEmpty()) {
        reloadFrom(context, origins, sources);
    }
    if (context.texturesChosen) {
        context.texturesChosen();
    }
}

} // namespace diorama
