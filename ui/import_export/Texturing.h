// Gives shapes and models a picture as their texture, in one step.
#pragma once

#include "ui/import_export/ImportExportContext.h"

#include <QImage>

namespace diorama {

/// In lower case.
QStringList pictureSuffixes();

/// The shapes and meshes among the selected nodes and under them.
QList<Key> selectedSurfaces(const Workspace& workspace);

/// A file's path, or pixels that came from another program.
using GivenPicture = std::variant<QString, QImage>;

void applyPicture(ImportExportContext& context, const GivenPicture& picture, const QList<Key>& keys);

} // namespace diorama
