// Export, of the scene or of some of it.
#pragma once

#include "ui/import_export/ImportExportContext.h"

namespace diorama {

struct Export {
    QString path;
    /// Empty for the whole scene.
    QList<Key> keys;
};

/// Empty if the person cancels.
QString askWhereToExport(QWidget* parent, const QString& title, const QString& suggestion);

void runExport(ImportExportContext& context, const Export& wanted, const QString& sceneFolder);

} // namespace diorama
