#include "ui/import_export/Exporting.h"

#include "core/authoring/Excerpt.h"
#include "core/base/Text.h"
#include "core/store/ExportTarget.h"
#include "ui/dialogs/Questions.h"

#include <QFileDialog>

namespace diorama {
namespace {

/// Nobody misses the sun in a selection, so no notice is to tell of it.
Scene withoutSun(Scene scene) {
    scene.put(share(scene.environment().with(Field::SunIntensity, 0.0F)));
    return scene;
}

} // namespace

QString askWhereToExport(QWidget* parent, const QString& title, const QString& suggestion) {
    const ExportChoices choices = exportChoices();
    const QStringList& suffixes = choices.suffixes;
    const QStringList& filters = choices.filters;
    QFileDialog dialog(parent, title, suggestion);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto follow = [&](const QString& filter) {
        dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter)));
    };
    dialog.selectNameFilter(filters.value(suffixes.indexOf(suffixOf(suggestion)), filters.first()));
    follow(dialog.selectedNameFilter());
    QObject::connect(&dialog, &QFileDialog::filterSelected, follow);
    while (dialog.exec() == QDialog::Accepted) {
        if (QString path = dialog.selectedFiles().value(0); suffixes.contains(suffixOf(path))) {
            return path;
        }
        tell(parent, Text::tr("Diorama does not export that format"),
             Text::tr("End the name with %1.").arg(choices.suffixesInWords()));
    }
    return {};
}

void runExport(ImportExportContext& context, const Export& wanted, const QString& sceneFolder) {
    const Scene& whole = context.workspace.draft().scene;
    const Scene scene = wanted.keys.isEmpty() ? whole : excerptOf(whole, wanted.keys);
    const QString name = QFileInfo(wanted.path).fileName();
    if (!wanted.keys.isEmpty() && scene.isEmpty()) {
        context.workspace.notices().post(
            {Text::tr("What was exported to %1 is no longer in the scene.").arg(name)});
        return;
    }
    const auto work = [&context, whole, sceneFolder, name, path = wanted.path,
                       scene = wanted.keys.isEmpty() ? scene : withoutSun(scene)](
                          const ConversionWatch& watch) -> TaskQueue::Finish {
        const Result<QStringList> notices =
            checkExportTarget(path, modelFilesOf(whole, sceneFolder)).and_then([&] {
                return exportScene(scene, path, watch);
            });
        return [&context, name, notices] {
            notices ? context.report(Text::tr("Exported %1").arg(name), *notices)
                    : tell(context.window, Text::tr("The scene was not exported"), notices.error());
        };
    };
    context.tasks.run({.title = Text::tr("Exporting %1").arg(name), .work = work, .isExport = true});
}

} // namespace diorama
