// What the import and export commands of one window work with.
#pragma once

#include "ui/import_export/TaskQueue.h"
#include "ui/workspace/Workspace.h"

class QWidget;

namespace diorama {

struct ImportExportContext {
    Workspace& workspace;
    QWidget* window;
    TaskQueue& tasks;
    /// Where the next file dialog for a model or a picture begins.
    QString folder;
    /// As last chosen, for each extension whose files do not say.
    QHash<QString, SourceSpace> spaces;

    /// Empty if the person cancels.
    QStringList chooseFiles(const QString& title, const QString& kind, const QStringList& suffixes,
                            bool several = false);
    /// In passing; a long list is behind a button.
    void report(const QString& summary, const QStringList& notices) const;
};

} // namespace diorama
