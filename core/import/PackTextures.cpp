#include "core/import/PackTextures.h"

#include "core/store/SourcePaths.h"

#include <QDir>

namespace diorama {
namespace {

/// Nearest first.
QStringList foldersAbove(const QString& path) {
    QStringList folders;
    for (QFileInfo place(QFileInfo(path).absoluteFilePath()); !place.isRoot();
         place.setFile(folders.last())) {
        folders.append(place.path());
    }
    return folders;
}

} // namespace

QString packTexturesOf(const QString& modelPath) {
    for (const QString& folder : foldersAbove(modelPath)) {
        if (QString textures = rememberedTexturesOf(folder); !textures.isEmpty()) {
            return textures;
        }
    }
    return {};
}

QStringList filesOfPackTextures(const QString& modelPath) {
    QStringList files = foldersAbove(modelPath);
    std::ranges::transform(files, files.begin(), fileOfRememberedTextures);
    return files;
}

void rememberPackTextures(const QString& modelPath, const QString& textures) {
    constexpr qsizetype mostLevels = 3;
    const QStringList folders = foldersAbove(modelPath).mid(0, mostLevels);
    rememberTextures(folders.first(), textures);
    const QStringList holders = foldersAbove(textures + "/picture").mid(0, mostLevels);
    const auto pack = std::ranges::find_first_of(folders, holders);
    if (pack != folders.end() && !foldersAbove(QDir::homePath() + "/file").contains(*pack)) {
        rememberTextures(*pack, textures);
    }
}

Result<ImportedFile> importFromPack(const ImportSource& source, const ConversionWatch& watch) {
    Result<ImportedFile> model = importModel(source, watch);
    if (!model || model->missingTextures.isEmpty()) {
        return model;
    }
    const QString& path = model->source.path;
    const QString own = rememberedTexturesOf(path);
    if (const QString pack = packTexturesOf(path); pack != own && QFileInfo(pack).isDir()) {
        Result<ImportedFile> again = importModel({path, source.space, pack}, watch);
        if (again && again->missingTextures.size() < model->missingTextures.size()) {
            again->source.textures = source.textures;
            return again;
        }
        rememberTextures(path, own);
    }
    return model;
}

} // namespace diorama
