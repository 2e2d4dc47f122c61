#include "ui/import_export/LibraryFileCommands.h"

#include "core/assets/SceneAssets.h"
#include "core/base/Text.h"
#include "core/import/LibraryFiles.h"
#include "core/os/FileNames.h"
#include "core/store/SceneFile.h"
#include "ui/dialogs/Questions.h"
#include "ui/workspace/People.h"

#include <QDirIterator>

namespace diorama {
namespace {

const Node* selectedResource(const Workspace& workspace) {
    return workspace.shown().find(resourceBehind(workspace.shown(), workspace.selection().active()));
}

/// Its own file if this machine knows one, or else its name in the library's first folder.
QString suggestedPathOf(const Node& resource, const QString& folder) {
    const QString known = rememberedPathOf(SourceFile::of(resource));
    const QString name = fileStemFrom(displayName(resource)) + ".diorama";
    const bool isOwnFile = QFileInfo(known).isFile() &&
                           resourceOfLibraryFile(readSceneAlone(known).value_or(Scene())) == resource.key;
    return isOwnFile ? known : QDir(known.isEmpty() ? folder : QFileInfo(known).path()).filePath(name);
}

void saveSelected(ImportExportContext& context, const QStringList& folders) {
    Workspace& workspace = context.workspace;
    const Node resource = *selectedResource(workspace);
    const QString path = askWhereToSave(context.window, Text::tr("Save to Library"),
                                        suggestedPathOf(resource, folders.value(0, context.folder)),
                                        Text::tr("Diorama scenes (*.diorama)"), "diorama");
    if (path.isEmpty()) {
        return;
    }
    const QString name = QFileInfo(path).fileName();
    const Result<LibrarySave> save = savingToLibrary(workspace.draft().scene, resource.key, path);
    const QString lacking = save ? whatLacksAssets(save->file, Blobs::ofThisMachine()) : QString();
    if (!save || !lacking.isEmpty()) {
        tell(context.window, Text::tr("Nothing was saved"),
             save ? Text::tr("This computer does not yet have the meshes or pictures of %1.").arg(lacking)
                  : save.error());
        return;
    }
    if (save->overwritesWork && !confirm(context.window, Text::tr("Replace what is in %1?").arg(name),
                                         Text::tr("The file holds work that this scene does not have. Saving "
                                                  "replaces it, and cannot be undone."),
                                         Text::tr("Replace"))) {
        return;
    }
    const auto work = [&context, path, name, saved = *save](const ConversionWatch&) -> TaskQueue::Finish {
        return [&context, name, marking = saved.marking, written = writeSceneFile(path, saved.file)] {
            if (!written) {
                tell(context.window, Text::tr("Nothing was saved"), written.error());
                return;
            }
            if (!context.workspace.people().isWatching()) {
                context.workspace.submit(marking);
            }
            context.workspace.notices().post({Text::tr("Saved %1.").arg(name)});
        };
    };
    context.tasks.run({.title = Text::tr("Saving %1").arg(name), .work = work, .isExport = true});
}

/// Where this machine last had it, or else a file of that name in the library that holds the resource.
QString findFileOf(const Node& resource, const Scene& stored, const QStringList& folders,
                   const std::stop_token& stop) {
    const SourceFile source = SourceFile::of(resource);
    if (QString known = rememberedPathOf(source); QFileInfo(known).isFile()) {
        return known;
    }
    for (const QString& folder : folders) {
        for (QDirIterator files(folder, {"*.diorama"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext() && !stop.stop_requested();) {
            if (const QFileInfo file = files.nextFileInfo();
                file.fileName() == source.name &&
                updatingFromLibrary(stored, resource.key, readSceneAlone(file.filePath()).value_or(Scene()),
                                    source.name)) {
                return file.filePath();
            }
        }
    }
    return {};
}

void updateFrom(ImportExportContext& context, const Node& resource, const QString& path,
                const Result<Scene>& file) {
    Workspace& workspace = context.workspace;
    const QString name = QFileInfo(path).fileName();
    const auto update = file.and_then([&](const Scene& read) {
        return updatingFromLibrary(workspace.draft().scene, resource.key, read, name);
    });
    if (!update) {
        tell(context.window, Text::tr("Nothing was updated"), update.error());
        return;
    }
    rememberPath({name, SourceFile::of(resource).id}, path);
    if (!update->kept.isEmpty()) {
        workspace.notices().post({ownVersionsNotice(workspace.draft().scene, update->kept)});
    } else if (!update->edit) {
        workspace.notices().post({Text::tr("“%1” is as in the library.").arg(displayName(resource))});
    }
    if (!update->edit) {
        return;
    }
    if (update->overwritten.isEmpty() ||
        confirm(context.window, Text::tr("Replace the changes made in this scene?"),
                Text::tr("These were changed here since they came from the library: %1. Updating "
                         "replaces that for "
                         "everyone, and Undo brings it back. Instances keep their overrides.")
                    .arg(namesInBrief(workspace.draft().scene, update->overwritten)),
                Text::tr("Update"))) {
        workspace.submit(*update->edit);
    }
}

void readAndUpdate(ImportExportContext& context, const Node& resource,
                   const std::function<QString(const std::stop_token&)>& find);

void askForFile(ImportExportContext& context, const Node& resource) {
    const QString title = Text::tr("Locate %1").arg(SourceFile::of(resource).name);
    for (const QString& path : context.chooseFiles(title, Text::tr("Scenes"), {"diorama"})) {
        readAndUpdate(context, resource, [path](const std::stop_token&) { return path; });
    }
}

void readAndUpdate(ImportExportContext& context, const Node& resource,
                   const std::function<QString(const std::stop_token&)>& find) {
    const auto work = [&context, resource, find](const ConversionWatch& watch) -> TaskQueue::Finish {
        const QString path = find(watch.stop);
        if (path.isEmpty()) {
            return [&context, resource] { askForFile(context, resource); };
        }
        return [&context, resource, path, file = readSceneFile(path)] {
            updateFrom(context, resource, path, file);
        };
    };
    context.tasks.run({Text::tr("Reading %1").arg(SourceFile::of(resource).name), work});
}

} // namespace

void addLibraryFileActions(ImportExportContext& context, const std::function<QStringList()>& folders) {
    Workspace& workspace = context.workspace;
    const MenuGroup group{Menu::Object, 42};
    const auto update = [&context, &workspace, folders] {
        const Node resource = *selectedResource(workspace);
        if (workspace.people().allowsEditing()) {
            readAndUpdate(
                context, resource,
                [resource, stored = workspace.draft().scene, all = folders()](const std::stop_token& stop) {
                    return findFileOf(resource, stored, all, stop);
                });
        }
    };
    workspace.actions().add({"library.saveResource", Text::tr("Save to Library…"), group, "", "save",
                             [&context, folders] { saveSelected(context, folders()); },
                             [&workspace] { return selectedResource(workspace) != nullptr; }});
    workspace.actions().add(
        {"library.updateResource", Text::tr("Update from Library"), group, "", "", update, [&workspace] {
             const Node* resource = selectedResource(workspace);
             return resource && resource->has(Field::Source);
         }});
}

} // namespace diorama
