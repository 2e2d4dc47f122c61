#include "core/import/ConverterProcess.h"

#include "core/assets/Blobs.h"
#include "core/base/Text.h"
#include "core/edit/json/JsonParts.h"
#include "core/os/Environment.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QTemporaryDir>

namespace diorama {
namespace {

void readConverterEvents(QProcess& converter, const QString& fileName, const ConversionWatch& watch,
                         ConverterReport& report) {
    while (converter.canReadLine()) {
        readJson(converter.readLine(), [&](const Json& event) {
            const std::string_view kind = event["event"].toView();
            if (kind == "progress") {
                watch.progress(event["done"].toNumber());
            } else if (kind == "missingTexture") {
                report.missingTextures.append(event["name"].toString());
            } else if (kind == "unzipped") {
                report.formatInZip = event["format"].toString();
            } else if (kind == "materials") {
                report.materials = readNodes(event);
                report.materialNotices = event["notices"].toList(std::mem_fn(&Json::toString));
            } else {
                report.notices.append(Text::tr("%1: %2").arg(fileName, event["text"].toString()));
            }
        });
    }
}

} // namespace

Result<ConverterReport> runConverter(const QString& command, const QStringList& arguments,
                                     const QString& fileName, const QTemporaryDir& scratch,
                                     const ConversionWatch& watch) {
    constexpr int millisecondsToNoticeStop = 20;
    const QString program = "diorama-cli";
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    setTemporaryFolder(environment, scratch.path());
    QProcess converter;
    converter.setProcessEnvironment(environment);
    converter.start(pathOfProgram(program),
                    QStringList{command, "--json", "--assets", Blobs::ofThisMachine().folder()} + arguments);
    if (!converter.waitForStarted()) {
        return failure(
            Text::tr("%1: cannot start %2: %3").arg(fileName, converter.program(), converter.errorString()));
    }
    ConverterReport report;
    const QDeadlineTimer deadline(maxConversionTime);
    for (bool hasEnded = false; !hasEnded;) {
        hasEnded =
            converter.waitForFinished(millisecondsToNoticeStop) || converter.state() == QProcess::NotRunning;
        readConverterEvents(converter, fileName, watch, report);
        if (!hasEnded && (watch.stop.stop_requested() || deadline.hasExpired())) {
            converter.kill();
            converter.waitForFinished();
            return failure(deadline.hasExpired()
                               ? Text::tr("%1: it took too long, and may be damaged").arg(fileName)
                               : Text::tr("%1: cancelled").arg(fileName));
        }
    }
    if (converter.exitStatus() == QProcess::NormalExit && converter.exitCode() == 0) {
        return report;
    }
    const QString said = QString::fromUtf8(converter.readAllStandardError());
    const QString reason = said.section(program + ": ", 1).trimmed();
    return failure(reason.isEmpty()
                       ? Text::tr("%1: its converter crashed, or ran out of memory").arg(fileName)
                       : reason);
}

} // namespace diorama
