#include "core/session/threads/Reports.h"

#include "core/base/Text.h"
#include "core/os/Folders.h"
#include "core/store/Files.h"
#include "core/store/SceneFile.h"

#include <QDateTime>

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

} // namespace

QString keepForRecovery(const Scene& scene) {
    return freshRecoveryStem("before-merge")
        .and_then([&](const QString& stem) { return keepAs(stem + ".diorama", sceneToJson(scene)); })
        .value_or(QString());
}

Notice fileDriftReport(const DriftReport& report) {
    const Result<QString> path = freshRecoveryStem("drift").and_then([&](const QString& stem) {
        keepAs(stem + ".diorama", sceneToJson(report.scene));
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
