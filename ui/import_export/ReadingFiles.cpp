#include "ui/import_export/ReadingFiles.h"

#include "core/base/Text.h"
#include "ui/dialogs/Questions.h"
#include "ui/import_export/SpaceDialog.h"
#include "ui/workspace/People.h"

namespace diorama {
namespace {

using ReadResults = QList<Result<ImportedFile>>;

/// Those of `earlier` that were read from the same source are not read again.
void readInBackground(ImportExportContext& context, const QList<ImportSource>& sources,
                      const ReadResults& earlier, const std::function<void(const ReadResults&)>& then) {
    const QString title = sources.size() == 1
                              ? Text::tr("Reading %1").arg(QFileInfo(sources[0].path).fileName())
                              : Text::tr("Reading %n file(s)", nullptr, int(sources.size()));
    context.tasks.run(
        {title, [=](const ConversionWatch& watch) -> TaskQueue::Finish {
             ReadResults results;
             for (qsizetype index = 0; index < sources.size() && !watch.stop.stop_requested(); ++index) {
                 const auto progress = [&](double done) {
                     watch.progress((double(index) + done) / double(sources.size()));
                 };
                 const bool isKnown =
                     index < earlier.size() && (!earlier[index] || earlier[index]->source == sources[index]);
                 results.append(isKnown ? earlier[index]
                                        : importModel(sources[index], {progress, watch.stop}));
             }
             return [then, results] { then(results); };
         }});
}

void deliverModels(const ImportExportContext& context, const ReadResults& results, const UseImports& use) {
    // A presenter may have made this window a watcher while it read.
    if (!context.workspace.people().allowsEditing()) {
        return;
    }
    constexpr qsizetype mostErrorsListed = 10;
    ImportedFiles models;
    QStringList notices;
    QStringList errors;
    for (const Result<ImportedFile>& result : results) {
        models.append(result ? std::make_shared<const ImportedFile>(*result) : nullptr);
        notices += result ? result->notices : QStringList();
        errors += result ? QStringList() : QStringList{result.error()};
    }
    if (errors.size() < results.size()) {
        use(models);
    }
    if (!errors.isEmpty()) {
        tell(context.window,
             results.size() == 1 ? Text::tr("The model could not be read")
                                 : Text::tr("%n file(s) could not be read", nullptr, int(errors.size())),
             errors.mid(0, mostErrorsListed).join(u'\n'));
    }
    // Last, so that it does not fade behind that message.
    context.report({}, notices);
}

QList<ImportSource> sourcesOf(const ImportExportContext& context, const QStringList& paths) {
    QList<ImportSource> sources;
    for (const QString& path : paths) {
        const SourceSpace space = context.spaces.value(suffixOf(path), usualSpaceOf(path));
        sources.append({QFileInfo(path).absoluteFilePath(), space});
    }
    return sources;
}

/// Once for each kind of file. False if the person cancels.
bool askForSpaces(ImportExportContext& context, const QStringList& paths, const ReadResults& results) {
    QStringList asked;
    for (const Result<ImportedFile>& model : results) {
        const QString suffix = model ? suffixOf(model->source.path) : QString();
        if (model && !statesItsSpace(model->source.path) && !asked.contains(suffix)) {
            const auto space =
                askForSpace(*model, std::ranges::count(paths, suffix, suffixOf), context.window);
            if (!space) {
                return false;
            }
            asked.append(suffix);
            context.spaces.insert(suffix, *space);
        }
    }
    return true;
}

} // namespace

void readModels(ImportExportContext& context, const QList<ImportSource>& sources, const UseImports& use) {
    if (!context.workspace.people().allowsEditing()) {
        return;
    }
    readInBackground(context, sources, {},
                     [&context, use](const ReadResults& results) { deliverModels(context, results, use); });
}

void readNewModels(ImportExportContext& context, const QStringList& paths, const UseImports& use) {
    if (!context.workspace.people().allowsEditing()) {
        return;
    }
    // They are read before anything is asked, so that the question can show the size that each answer gives.
    const QList<ImportSource> tried = sourcesOf(context, paths);
    readInBackground(context, tried, {}, [&context, paths, tried, use](const ReadResults& results) {
        const auto deliver = [&context, use](const ReadResults& read) { deliverModels(context, read, use); };
        if (askForSpaces(context, paths, results)) {
            const QList<ImportSource> chosen = sourcesOf(context, paths);
            chosen == tried ? deliver(results) : readInBackground(context, chosen, results, deliver);
        }
    });
}

} // namespace diorama
