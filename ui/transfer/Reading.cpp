#include "ui/transfer/Reading.h"

#include "core/base/Text.h"
#include "ui/dialogs/Questions.h"
#include "ui/transfer/SpaceDialog.h"
#include "ui/workspace/People.h"

namespace diorama {
namespace {

using ReadResults = QList<Result<ImportedModel>>;

/// Those of `earlier` that were read from the same source are not read again.
void readInBackground(TransferContext& context, const QList<ModelSource>& sources, const ReadResults& earlier,
                      const std::function<void(const ReadResults&)>& then) {
    const QString title = sources.size() == 1
                              ? Text::tr("Reading %1").arg(QFileInfo(sources[0].path).fileName())
                              : Text::tr("Reading %n file(s)", nullptr, int(sources.size()));
    context.tasks.run(
        {title, [=](const ConversionWatch& watch) -> TaskBar::Finish {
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

void deliverModels(const TransferContext& context, const ReadResults& results, const UseModels& use) {
    // A presenter may have made this window a watcher while it read.
    if (!context.workspace.people().allowsEditing()) {
        return;
    }
    constexpr qsizetype mostErrorsListed = 10;
    ReadModels models;
    QStringList notices;
    QStringList errors;
    for (const Result<ImportedModel>& result : results) {
        models.append(result ? std::make_shared<const ImportedModel>(*result) : nullptr);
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

QList<ModelSource> sourcesOf(const TransferContext& context, const QStringList& paths) {
    QList<ModelSource> sources;
    for (const QString& path : paths) {
        sources.append({QFileInfo(path).absoluteFilePath(), context.spaces.value(suffixOf(path))});
    }
    return sources;
}

/// Once for each kind of file. False if the person cancels.
bool askForSpaces(TransferContext& context, const QStringList& paths, const ReadResults& results) {
    QStringList asked;
    for (const Result<ImportedModel>& model : results) {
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

void readModels(TransferContext& context, const QList<ModelSource>& sources, const UseModels& use) {
    if (!context.workspace.people().allowsEditing()) {
        return;
    }
    readInBackground(context, sources, {},
                     [&context, use](const ReadResults& results) { deliverModels(context, results, use); });
}

void readNewModels(TransferContext& context, const QStringList& paths, const UseModels& use) {
    if (!context.workspace.people().allowsEditing()) {
        return;
    }
    // They are read before anything is asked, so that the question can show the size that each answer gives.
    const QList<ModelSource> tried = sourcesOf(context, paths);
    readInBackground(context, tried, {}, [&context, paths, tried, use](const ReadResults& results) {
        const auto deliver = [&context, use](const ReadResults& read) { deliverModels(context, read, use); };
        if (askForSpaces(context, paths, results)) {
            const QList<ModelSource> chosen = sourcesOf(context, paths);
            chosen == tried ? deliver(results) : readInBackground(context, chosen, results, deliver);
        }
    });
}

} // namespace diorama
