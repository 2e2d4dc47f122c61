// Gives shapes and models a picture as their texture, in one step.
#pragma once

#include "ui/import_export/ImportExportContext.h"

#include <QImage>

namespace diorama {

/// In lower case.
QStringList pictureSuffixes();

/// The shapes and meshes among the selected nodes and under them.
QList<Key> selectedSurfaces(const Workspace& workspace);

/// Puts it into this machine's store, once it is known to decode. It blocks, and the error names the file.
Result<AssetName> storeHeightPicture(const QString& path);

/// A file's path, or pixels that came from another program.
using GivenPicture = std::variant<QString, QImage>;

void applyPicture(ImportExportContext& context, const GivenPicture& picture, const QList<Key>& keys);
/// Into one of the other four fields of materials that hold a picture.
void applyPicture(ImportExportContext& context, const GivenPicture& picture, const QList<Key>& materials,
                  Field field);

} // namespace diorama
