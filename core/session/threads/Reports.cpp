#include "core/session/threads/Reports.h"

#include "core/base/Text.h"
#include "core/os/Files.h"
#include "core/os/Folders.h"
#include "core/store/SceneFile.h"
#include "core/store/journal/Journal.h"

#include <QDateTime>
#include <QFile>

namespace diorama {
namespace {

Result<QString> freshRecoveryStem(const QString& occasion) {
    return dataFolder("recovery").map([&](const QString& folder) {
        return QStringLiteral("%1/%2-%3-%4")
            .arg(folder, occasion, QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss"),
                 hexOf(randomBits()).left(4));
    });
}

Result<QString> keepAs(const QString& path, QByteArrayView bytes) {
    return replaceFile(path, bytes).map([&] { return path; });
}

/// Its assets stay in this machine's store.
Result<QString> keepScene(const QString& path, const Scene& scene) {
    return sceneFileBytes(scene, path).and_then([&](const QByteArray& bytes) { return keepAs(path, bytes); });
}

Result<QString> pathOfSceneBefore(EditId merge) {
    return dataFolder("recovery").map([&](const QString& folder) {
        return QStringLiteral("%1/before-merge-%2.diorama").arg(folder, merge.toString());
    });
}

Scene headSceneOf(const Model& model) {
    return model.sceneAt(model.history.head()).value_or(model.scene);
}

} // namespace

QString keepSceneBefore(EditId merge, const Model& own) {
    return pathOfSceneBefore(merge)
        .and_then([&](const QString& path) { return keepScene(path, headSceneOf(own)); })
        .value_or(QString());
}

QString keepApart(const Model& own, Journal& journal, const RoomAddress& room) {
    const QString file = freshRecoveryStem("not-merged")
                             .and_then([&](const QString& stem) {
                                 const QString path = stem + ".diorama";
                                 return writeSceneFile(path, headSceneOf(own)).map([&] { return path; });
                             })
                             .value_or(QString());
    const auto store = [own, file,
                        place = JournalPlace{room.storageName(), room.toString(), randomId<PeerId>()}] {
        JournalWriter writer(place, {});
        // The file's name leads to this room. With no digest, its work still counts as unsaved.
        writer.noteSaved(file, {});
        Result<> written = writer.write({own, {}, false, {}});
        writer.end(written ? JournalEnding::Interrupted : JournalEnding::Deleted);
        return written;
    };
    if (!store()) {
        journal.holdUntil(store);
    }
    return file;
}

void removeSceneBefore(EditId merge) {
    pathOfSceneBefore(merge).map([](const QString& path) { QFile::remove(path); });
}

QList<MergeReport> reportsOf(const QList<OpenConflict>& conflicts) {
    QList<MergeReport> reports;
    EditId merge;
    for (const OpenConflict& open : conflicts) {
        if (std::exchange(merge, open.cause) != open.cause || reports.isEmpty()) {
            const QString path = pathOfSceneBefore(merge).value_or(QString());
            reports.append({.recoveryFile = QFile::exists(path) ? path : QString()});
        }
        reports.back().conflicts.append(open.conflict);
    }
    return reports;
}

Result<QString> fileReport(const QString& occasion, QByteArrayView json) {
    return freshRecoveryStem(occasion).and_then(
        [&](const QString& stem) { return keepAs(stem + ".json", json); });
}

Notice fileDriftReport(const DriftReport& report) {
    const Result<QString> path = freshRecoveryStem("drift").and_then([&](const QString& stem) {
        keepScene(stem + ".diorama", report.scene);
        return keepAs(stem + ".json", report.text);
    });
    const QString mended = Text::tr(
        "Your scene had come to differ from the room's, which is a bug in Diorama. It has been mended "
        "by joining again.");
    return {Notice::Topic::Drift,
            mended + ' ' + (path ? Text::tr("The report is in %1.").arg(*path) : path.error()),
            path.value_or(QString())};
}

} // namespace diorama
