#include "ui/import_export/TerrainPictures.h"

#include "core/base/Text.h"
#include "core/import/land/HeightPictures.h"
#include "core/os/Files.h"
#include "core/store/ExportTarget.h"
#include "ui/assets/AssetCache.h"
#include "ui/dialogs/Questions.h"
#include "ui/import_export/Texturing.h"

namespace diorama {
namespace {

QList<Key> terrainsOfWindow(const Workspace& workspace) {
    QList<Key> keys = workspace.evaluated().land().keys();
    keys.removeIf([&](Key key) { return !workspace.shown().find(key, Kind::Terrain); });
    return keys;
}

QList<Key> selectedTerrainsOf(const Workspace& workspace) {
    QList<Key> keys = terrainsOfWindow(workspace);
    keys.removeIf([&](Key key) { return !workspace.selection().contains(key); });
    return keys;
}

void chooseHeightPicture(ImportExportContext& context) {
    const QList<Key> terrains = selectedTerrainsOf(context.workspace);
    const QString path =
        context.chooseFiles(labelOf(Field::HeightPicture), Text::tr("Pictures"), pictureSuffixes()).value(0);
    if (path.isEmpty()) {
        return;
    }
    const auto work = [&context, terrains, path](const ConversionWatch&) -> TaskQueue::Finish {
        return [&context, terrains, name = storeHeightPicture(path)] {
            if (name) {
                context.workspace.assets().noteStored(*name);
                context.workspace.submit(settingHeightPicture(context.workspace.shown(), terrains, *name));
            } else {
                tell(context.window, Text::tr("The picture could not be used"), name.error());
            }
        };
    };
    context.tasks.run({Text::tr("Reading the picture"), work});
}

void exportHeightPicture(ImportExportContext& context, const QString& suggestion) {
    const QList<Key> selected = selectedTerrainsOf(context.workspace);
    const QList<Key> terrains = selected.isEmpty() ? terrainsOfWindow(context.workspace) : selected;
    if (terrains.size() != 1) {
        context.workspace.notices().post({Text::tr("Select one terrain, to export its heights.")});
        return;
    }
    const NodeRef terrain = context.workspace.shown().shared(terrains.first());
    const QString path = askWhereToSave(context.window, Text::tr("Export Height Picture"), suggestion,
                                        Text::tr("16-bit PNG (*.png)"), "png");
    if (path.isEmpty()) {
        return;
    }
    const QString name = QFileInfo(path).fileName();
    const auto work = [&context, terrain, path, name](const ConversionWatch&) -> TaskQueue::Finish {
        const Result<QString> advice =
            exportedHeightsOf(*terrain).and_then([&](const ExportedHeights& heights) {
                return checkExportTarget(path, {})
                    .and_then([&] { return replaceFile(path, heights.png); })
                    .map([&] { return heights.advice(); });
            });
        // In a dialog, since its numbers are to be copied.
        return [&context, name, advice] {
            advice ? tell(context.window, Text::tr("Exported %1").arg(name), *advice)
                   : tell(context.window, Text::tr("The heights were not exported"), advice.error());
        };
    };
    context.tasks.run({.title = Text::tr("Exporting %1").arg(name), .work = work, .isExport = true});
}

} // namespace

void addTerrainPictureActions(ImportExportContext& context,
                              const std::function<QString(const QString&)>& suggestPath) {
    Workspace& workspace = context.workspace;
    workspace.actions().add({heightPictureActionId,
                             Text::tr("Choose a Height Picture…"),
                             {Menu::Object, 40},
                             "",
                             "",
                             [&context] { chooseHeightPicture(context); },
                             [&workspace] { return !selectedTerrainsOf(workspace).isEmpty(); }});
    workspace.actions().add({"file.exportHeights",
                             Text::tr("Export Height Picture…"),
                             {Menu::File, 30},
                             "",
                             "",
                             [&context, suggestPath] { exportHeightPicture(context, suggestPath("png")); },
                             [&workspace] { return !terrainsOfWindow(workspace).isEmpty(); }});
}

} // namespace diorama
