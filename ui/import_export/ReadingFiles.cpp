#include "ui/import_export/ReadingFiles.h"

#include "core/authoring/Adoption.h"
#include "core/base/Text.h"
#include "core/import/PackTextures.h"
#include "core/import/Scaling.h"
#include "core/library/KitScales.h"
#include "ui/dialogs/Questions.h"
#include "ui/import_export/MissingTextures.h"
#include "ui/import_export/SpaceDialog.h"
#include "ui/workspace/People.h"

namespace diorama {
namespace {

using ReadResults = QList<Result<ImportedFile>>;

/// For a format that states its unit, the source's unit is a scale.
Result<ImportedFile> readAtScale(const ImportSource& source, const ConversionWatch& watch) {
    return importFromPack(source, watch).and_then([&](const ImportedFile& model) {
        return atScale(model, source.space.unit);
    });
}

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
                                        : readAtScale(sources[index], {progress, watch.stop}));
             }
             return [then, results] { then(results); };
         }});
}

void reportNotices(ImportExportContext& context, const ImportedFiles& models) {
    QStringList notices;
    QStringList lacking;
    qsizetype missing = 0;
    for (const auto& model : models) {
        notices += model ? model->notices : QStringList();
        const Scene& stored = context.workspace.draft().scene;
        if (const QList<Key> differing = model ? adopting(stored, model->scene).differing : QList<Key>();
            !differing.isEmpty()) {
            notices.append(ownVersionsNotice(stored, differing));
        }
        if (model && !model->missingTextures.isEmpty()) {
            lacking.append(model->source.path);
            missing += model->missingTextures.size();
        }
    }
    const Choice find{Text::tr("Find Textures…"),
                      [&context, lacking] { findMissingTextures(context, lacking); }};
    context.report({}, notices, lacking.isEmpty() ? Choice() : find, missing >= notices.size());
}

void deliverModels(ImportExportContext& context, const ReadResults& results, const UseImports& use) {
    // A presenter may have made this window a watcher while it read.
    if (!context.workspace.people().allowsEditing()) {
        return;
    }
    constexpr qsizetype mostErrorsListed = 10;
    ImportedFiles models;
    QStringList errors;
    for (const Result<ImportedFile>& result : results) {
        models.append(result ? std::make_shared<const ImportedFile>(*result) : nullptr);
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
    reportNotices(context, models);
}

SourceSpace lastSpaceOf(const ImportExportContext& context, const QString& format) {
    return context.spaces.value(format, usualSpaceOf(u'.' + format));
}

/// The format of what is in a zip is known only from an `earlier` reading.
QList<ImportSource> sourcesOf(const ImportExportContext& context, const QStringList& paths,
                              const ReadResults& earlier) {
    QList<ImportSource> sources;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        const QString path = QFileInfo(paths[index]).absoluteFilePath();
        const QString format =
            index < earlier.size() && earlier[index] ? earlier[index]->format : suffixOf(path);
        const std::optional<KitScale> kit = kitScaleOf(path);
        sources.append({path, kit ? kit->spaceFor(format) : lastSpaceOf(context, format)});
    }
    return sources;
}

/// Once for each kind of file, and not for a kit that has its scale. False if the person cancels.
bool askForSpaces(ImportExportContext& context, ReadResults results) {
    results.removeIf([](const Result<ImportedFile>& model) {
        return !model || model->statesItsSpace() || kitScaleOf(model->source.path);
    });
    while (!results.isEmpty()) {
        const ImportedFile first = *results.first();
        const qsizetype count = results.removeIf(
            [&](const Result<ImportedFile>& model) { return model->format == first.format; });
        const auto space = askForSpace(first, count, lastSpaceOf(context, first.format), context.window);
        if (!space) {
            return false;
        }
        context.spaces.insert(first.format, *space);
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
    const QList<ImportSource> tried = sourcesOf(context, paths, {});
    readInBackground(context, tried, {}, [&context, paths, tried, use](const ReadResults& results) {
        const auto deliver = [&context, use](const ReadResults& read) { deliverModels(context, read, use); };
        if (askForSpaces(context, results)) {
            const QList<ImportSource> chosen = sourcesOf(context, paths, results);
            chosen == tried ? deliver(results) : readInBackground(context, chosen, results, deliver);
        }
    });
}

} // namespace diorama
