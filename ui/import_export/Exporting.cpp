#include "ui/import_export/Exporting.h"

#include "core/base/Text.h"
#include "core/evaluate/Evaluator.h"
#include "core/import/land/LandAround.h"
#include "core/store/ExportTarget.h"

#include <QCryptographicHash>
#include <QFile>

namespace diorama {
namespace {

/// Nobody misses the sun in a selection, so no notice is to tell of it.
Scene withoutSun(Scene scene) {
    scene.put(share(scene.environment().with(Field::SunIntensity, 0.0F)));
    return scene;
}

/// Of its bytes and not its date, which a checkout in git changes. Empty if it cannot be read.
QByteArray digestOfFile(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const bool isRead = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return isRead ? hash.result().toHex() : QByteArray();
}

Result<> checkIsOwn(const QString& path, const QByteArray& written) {
    if (QFileInfo::exists(path) && (written.isEmpty() || digestOfFile(path) != written)) {
        return failure(Text::tr("Cannot write %1: something else has written it since the last export. To "
                                "replace it, choose it in File > Export")
                           .arg(QFileInfo(path).fileName()));
    }
    return {};
}

Scene sceneToWrite(const ExportRun& run) {
    if (run.wanted.keys.isEmpty()) {
        return run.scene;
    }
    Scene selection =
        selectionToExport(run.shown ? *run.shown : shownScene(run.scene), run.scene, run.wanted.keys);
    if (selection.isEmpty() || !isWebPage(run.wanted.path)) {
        return selection.isEmpty() ? selection : withoutSun(selection);
    }
    selection.put(share(run.scene.environment()));
    return selection;
}

Result<QStringList> writeExport(const ExportRun& run, const ConversionWatch& watch) {
    const QString& path = run.wanted.path;
    const QFileInfo sceneFile(run.scenePath);
    const bool isChosen = std::exchange(run.file->isChosen, false);
    const Scene scene = sceneToWrite(run);
    if (!run.wanted.keys.isEmpty() && scene.isEmpty()) {
        return failure(
            Text::tr("What was exported to %1 is no longer in the scene.").arg(QFileInfo(path).fileName()));
    }
    const PageOptions page{sceneFile.completeBaseName(), run.wanted.includesNotes};
    return checkExportTarget(path, modelFilesOf(run.scene, sceneFile.path()))
        .and_then([&] { return isChosen ? Result<>() : checkIsOwn(path, run.file->written); })
        .and_then([&] { return exportScene(scene, path, watch, page); });
}

} // namespace

void runExport(TaskQueue& tasks, const ExportRun& run,
               const std::function<void(const ExportOutcome&)>& done) {
    const auto work = [run, done](const ConversionWatch& watch) -> TaskQueue::Finish {
        const Result<QStringList> notices = writeExport(run, watch);
        if (notices) {
            run.file->written = digestOfFile(run.wanted.path);
        }
        return [done, outcome = ExportOutcome{notices, run.file->written}] { done(outcome); };
    };
    const QString name = QFileInfo(run.wanted.path).fileName();
    tasks.run({.title = Text::tr("Exporting %1").arg(name), .work = work, .isExport = true});
}

} // namespace diorama
