// One answer to "where are the textures?" serves all the models of a pack. It stays on this machine.
#pragma once

#include "core/import/Conversion.h"

namespace diorama {

/// For every model in that model's folder and below it. If the folder of textures lies close by, then for all
/// in the folder that holds both, as many packs give each model a folder of its own.
void rememberPackTextures(const QString& modelPath, const QString& textures);

/// Empty if none has been given.
QString packTexturesOf(const QString& modelPath);
/// That answer can change only with one of these files.
QStringList filesOfPackTextures(const QString& modelPath);

/// As `importModel`, but a model that lacks textures is read again with its pack's folder, if that has some.
Result<ImportedFile> importFromPack(const ImportSource& source, const ConversionWatch& watch = {});

} // namespace diorama
