// What the import and export commands of one window work with.
#pragma once

#include "ui/dialogs/Choice.h"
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
    /// Called once the user has pointed to missing textures, for whoever holds a model that is in no scene
    /// yet.
    std::function<void()> texturesChosen;

    /// Empty if the person cancels.
    QStringList chooseFiles(const QString& title, const QString& kind, const QStringList& suffixes,
                            bool several = false);
    /// In passing; a long list is behind a button. So is the remedy, unless it is for all of the notices.
    void report(const QString& summary, const QStringList& notices, const Choice& remedy = {},
                bool remediesAll = false) const;
};

} // namespace diorama
