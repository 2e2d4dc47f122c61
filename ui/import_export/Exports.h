// The exports of a window's scene: the last one, and those that repeat on each save.
//
// Only the user's own choices on this machine say where an export goes. No scene file does.
#pragma once

#include "ui/import_export/Exporting.h"

#include <QHash>

namespace diorama {

class Exports : public QObject {
    Q_OBJECT

public:
    /// `suggestPath` gives a file name after the scene's, for an extension.
    Exports(ImportExportContext& context, std::function<QString(const QString&)> suggestPath);
    /// Starts what is still due, for the task queue to finish.
    ~Exports() override;

    const KnownExports& known() const { return m_known; }
    /// Takes up those of an earlier visit, in place of the present ones.
    void resume(const KnownExports& known);
    /// Takes up what another window on the scene may have chosen or written, unless this one is exporting.
    void catchUp(const QList<Export>& onSave);

    /// Asks where to export the nodes, or with none the scene. With no suffix, it suggests the last export.
    void choose(const QString& title, const QList<Key>& keys, const QString& suffix = {});
    void repeatLast();

    void setOnSave(const Export& wanted, bool repeats);
    /// After Save As, for those of the file that the scene had before.
    void offerToRepeat(const QList<Export>& leftBehind);
    /// If exports are running, it waits for them, and a later save takes its place.
    void repeatOnSave(const Scene& saved);

    /// Whether an export that repeats on each save is running or due.
    bool isRepeating() const { return m_isRepeating || m_due.has_value(); }
    /// Calls `then` once none is, in place of whatever waited before.
    void whenRepeated(std::function<void()> then);

signals:
    /// By something that happened in this window.
    void changed();

private:
    QString suggestionFor(const QString& suffix) const;
    void exportDraft(const Export& wanted, bool startsRepeating);
    void startDue();
    void followTasks();
    void noteWritten(const QString& path, const QByteArray& written);
    void reportRepeat(const Export& wanted, const Result<QStringList>& notices);

    ImportExportContext& m_context;
    std::function<QString(const QString&)> m_suggestPath;
    KnownExports m_known;
    /// By path.
    QHash<QString, std::shared_ptr<ExportedFile>> m_files;
    /// The scene that was saved last, until its exports have begun.
    std::optional<Scene> m_due;
    QString m_duePath;
    bool m_isRepeating = false;
    std::function<void()> m_whenRepeated;
};

} // namespace diorama
