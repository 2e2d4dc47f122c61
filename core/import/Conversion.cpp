#include "core/import/Conversion.h"

#include "core/assets/StripPictures.h"
#include "core/base/Text.h"
#include "core/import/ConverterProcess.h"
#include "core/import/ImportPlacement.h"
#include "core/os/Files.h"
#include "core/store/SceneFile.h"
#include "core/store/SourcePaths.h"

#include <QTemporaryDir>

namespace diorama {
namespace {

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
    return runConverter("convert", arguments, QFileInfo(path).fileName(), folder, watch)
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

Result<QStringList> exportScene(const Scene& scene, const QString& path, const ConversionWatch& watch,
                                const PageOptions& page) {
    const QTemporaryDir folder;
    const QFileInfo file(path);
    QStringList flags;
    if (isWebPage(path)) {
        flags += "--title=" + page.title;
        flags += page.includesNotes ? QStringList{"--notes"} : QStringList();
    }
    return scratchFileIn(folder).and_then([&](const QString& scratch) {
        const auto write = [&](const QByteArray& json) { return replaceFile(scratch, json); };
        return sceneFileBytes(scene, path).and_then(write).and_then([&] {
            return runConverter("convert", flags + QStringList{scratch, file.absoluteFilePath()},
                                file.fileName(), folder, watch)
                .map([](const ConverterReport& report) { return report.notices; });
        });
    });
}

} // namespace diorama
