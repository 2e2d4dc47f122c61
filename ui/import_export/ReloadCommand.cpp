#include "ui/import_export/ReloadCommand.h"

#include "core/assets/Blobs.h"
#include "core/base/Text.h"
#include "core/import/ReloadFiles.h"
#include "ui/dialogs/Questions.h"
#include "ui/import_export/ReadingFiles.h"
#include "ui/workspace/People.h"

#include <QDir>
#include <QSet>

namespace diorama {
namespace {

/// Of a selected instance, those of the models in its prefab.
QList<Origin> selectedOrigins(const Workspace& workspace) {
    return originsToReload(workspace.draft().scene,
                           storedKeysUnder(workspace.shown(), workspace.selection().keys()));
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

/// How many the meshes that came from that file have between them.
qsizetype pictureCountOf(const Scene& scene, const Origin& origin) {
    QSet<AssetName> meshes;
    for (const NodeRef& node : scene.nodes()) {
        if (node->kind == Kind::Mesh && Origin::of(*node) == origin) {
            meshes.insert(node->get<MeshRef>(Field::Mesh).name);
        }
    }
    QSet<AssetName> pictures;
    for (const AssetName& mesh : std::as_const(meshes)) {
        for (const AssetName& picture : Blobs::ofThisMachine().neededBy(mesh)) {
            pictures.insert(picture);
        }
    }
    return pictures.size();
}

/// Another member may have found textures that this machine lacks. Reloading such a model here would take
/// them from everyone, so it stays as it is unless the person agrees.
void spareTextures(ImportExportContext& context, QList<NewVersion>& versions) {
    constexpr qsizetype mostNamed = 8;
    QStringList names;
    QList<NewVersion> harmless;
    for (const NewVersion& version : std::as_const(versions)) {
        const ImportedFile& model = *version.model;
        if (model.missingTextures.isEmpty() ||
            pictureCountOf(model.scene, Origin::of(model.root())) >=
                pictureCountOf(context.workspace.draft().scene, version.origin)) {
            harmless.append(version);
        } else {
            names.append(version.origin.file.name);
            // Find Textures goes by this.
            rememberPath(version.origin.file, model.source.path);
        }
    }
    names.removeDuplicates();
    const QString listed = names.mid(0, mostNamed).join(", ") + (names.size() > mostNamed ? ", …" : "");
    if (!names.isEmpty() &&
        !confirm(
            context.window, Text::tr("Reload with textures missing?"),
            Text::tr("The scene has textures that were not found on this computer, and would lose them for "
                     "everyone: %1. Cancel keeps these models as they are.")
                .arg(listed),
            Text::tr("Reload"))) {
        versions = harmless;
    }
}

void updateCopies(ImportExportContext& context, const QList<Origin>& origins, const ImportedFiles& models) {
    Workspace& workspace = context.workspace;
    QList<NewVersion> versions;
    for (qsizetype index = 0; index < models.size(); ++index) {
        if (models[index]) {
            versions.append({origins[index], models[index].get()});
        }
    }
    spareTextures(context, versions);
    if (versions.isEmpty()) {
        return;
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
    const QList<Origin> origins = selectedOrigins(context.workspace);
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
    const QList<Origin> origins = selectedOrigins(context.workspace);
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
