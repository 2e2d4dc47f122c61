// One export, of the scene or of some of it.
#pragma once

#include "ui/import_export/ImportExportContext.h"

namespace diorama {

/// An export of more selected objects is not remembered, and so cannot repeat on each save.
inline constexpr qsizetype maxRememberedKeys = 5000;
/// Of one scene.
inline constexpr qsizetype maxExportsOnSave = 8;

struct Export {
    QString path;
    /// Empty for the whole scene.
    QList<Key> keys;
    /// The digest of what it last wrote there, which is all that a repeat may replace.
    QByteArray written;
    /// Only a web page can.
    bool includesNotes = false;
};

/// Those of one scene.
struct KnownExports {
    /// What Export Again repeats.
    std::optional<Export> last;
    /// Each has a path of its own.
    QList<Export> onSave;

    const Export* onSaveTo(const QString& path) const;
    bool hasRoomOnSave(const Export& wanted) const;
};

/// The file of an export, as its runs leave it. They come one after another, and only they use this, so one
/// that waited in the queue knows what the one before it wrote.
struct ExportedFile {
    QByteArray written;
    /// The user has just chosen it, and has agreed to replace what is there.
    bool isChosen = false;
};

struct ExportRun {
    Export wanted;
    std::shared_ptr<ExportedFile> file;
    Scene scene;
    /// Where a selection is taken from. Without it, the scene is evaluated afresh.
    std::optional<Scene> shown;
    /// Where the scene's file is, or would be.
    QString scenePath;
};

struct ExportOutcome {
    Result<QStringList> notices;
    QByteArray written;
};

/// `done` is not called if the task is cancelled.
void runExport(TaskQueue& tasks, const ExportRun& run, const std::function<void(const ExportOutcome&)>& done);

} // namespace diorama
