#include "core/import/Conversion.h"

#include "core/assets/StripPictures.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/import/ImportPlacement.h"
#include "core/os/Files.h"
#include "core/store/SceneFile.h"
#include "core/store/SourcePaths.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QTemporaryDir>

namespace diorama {
namespace {

struct ConverterReport {
    QStringList notices;
    QStringList missingTextures;
    QString formatInZip;
};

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
            } else {
                report.notices.append(Text::tr("%1: %2").arg(fileName, event["text"].toString()));
            }
        });
    }
}

/// `fileName` is the one that the user knows. Its temporary files go into `scratch`, so that none is left
/// behind if it is ended.
Result<ConverterReport> runConverter(const QStringList& arguments, const QString& fileName,
                                     const QTemporaryDir& scratch, const ConversionWatch& watch) {
    constexpr int millisecondsToNoticeStop = 20;
    const QString program = "diorama-cli";
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("TMPDIR", scratch.path());
    QProcess converter;
    converter.setProcessEnvironment(environment);
    converter.start(QCoreApplication::applicationDirPath() + u'/' + program,
                    QStringList{"convert", "--json", "--assets", Blobs::ofThisMachine().folder()} +
                        arguments);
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
    const QString said = QString::fromLocal8Bit(converter.readAllStandardError());
    const QString reason = said.section(program + ": ", 1).trimmed();
    return failure(reason.isEmpty()
                       ? Text::tr("%1: its converter crashed, or ran out of memory").arg(fileName)
                       : reason);
}

Result<QString> scratchFileIn(const QTemporaryDir& folder) {
    if (!folder.isValid()) {
        return failure(Text::tr("Cannot make a temporary folder: %1").arg(folder.errorString()));
    }
    return folder.filePath("scene.diorama");
}

Result<Scene> readOwnScene(const QString& path) {
    return readSceneFile(path).and_then([](const Scene& scene) {
        return withBarePictures(scene, Blobs::ofThisMachine(), Blobs::ofThisMachine());
    });
}

Result<Scene> readInChild(ImportedFile& model, const ConversionWatch& watch) {
    const auto& [path, space, textures] = model.source;
    const QTemporaryDir folder;
    const Result<QString> scratch = scratchFileIn(folder);
    if (!scratch) {
        return failure(scratch.error());
    }
    QStringList arguments{
        "--unit", QString::number(space.unit, 'g', 9), "--up", space.isZUp ? "z" : "y", path, *scratch};
    const QString remembered = rememberedTexturesOf(path);
    if (!textures.isEmpty() || QFileInfo(remembered).isDir()) {
        arguments += {"--textures", textures.isEmpty() ? remembered : textures};
    }
    return runConverter(arguments, QFileInfo(path).fileName(), folder, watch)
        .and_then([&](const ConverterReport& report) {
            model.notices = report.notices;
            model.missingTextures = report.missingTextures;
            model.format = report.formatInZip.isEmpty() ? model.format : report.formatInZip;
            return readSceneAlone(*scratch);
        });
}

} // namespace

Result<ImportedFile> importModel(const ImportSource& source, const ConversionWatch& watch) {
    const QFileInfo file(source.path);
    ImportedFile model{.source = {file.absoluteFilePath(), source.space, source.textures},
                       .format = suffixOf(source.path)};
    const Result<Scene> scene =
        isSceneFile(source.path) ? readOwnScene(source.path) : readInChild(model, watch);
    if (!scene) {
        return failure(scene.error());
    }
    if (scene->childCount(noKey) == 0) {
        return failure(Text::tr("%1: there is nothing in it to import").arg(file.fileName()));
    }
    if (model.statesItsSpace()) {
        model.source.space = {};
    }
    if (!source.textures.isEmpty()) {
        rememberTextures(model.source.path, QFileInfo(source.textures).absoluteFilePath());
    }
    model.scene = asOneModel(*scene, model.source);
    return model;
}

Result<QStringList> exportScene(const Scene& scene, const QString& path, const ConversionWatch& watch) {
    const QTemporaryDir folder;
    const QFileInfo file(path);
    return scratchFileIn(folder).and_then([&](const QString& scratch) {
        const auto write = [&](const QByteArray& json) { return replaceFile(scratch, json); };
        return sceneFileBytes(scene, path).and_then(write).and_then([&] {
            return runConverter({scratch, file.absoluteFilePath()}, file.fileName(), folder, watch)
                .map([](const ConverterReport& report) { return report.notices; });
        });
    });
}

} // namespace diorama
