// The file, if any, that a window's scene is saved to. It is watched, read and written off the window's
// thread.
#pragma once

#include "core/document/Destination.h"
#include "core/document/FileClaim.h"
#include "core/document/OutsideChanges.h"

#include <QFileSystemWatcher>
#include <QMap>
#include <QTimer>

namespace diorama {

class JobRunner;
class Session;

class LinkedFile : public QObject {
    Q_OBJECT

public:
    explicit LinkedFile(Session& session);
    /// Waits for the saves.
    ~LinkedFile() override;

    /// Empty for a scene that has no file.
    const QString& path() const { return m_path; }
    QString name() const;
    const FileState& state() const { return m_state; }
    std::optional<OpenedFile> asOpened() const;
    bool isSaving() const { return m_saves > 0; }

    /// From now on the file counts as having held `saved`.
    void link(const QString& path, const Scene& saved);
    /// The same, unless one's Edit is refused.
    void linkWhenApplied(EditId id, const QString& path, const Scene& saved,
                         const std::function<void()>& done = {});
    /// Takes up a file that this machine has had in the room before; with no path, the latest.
    /// `done` hears whether there is one.
    void relink(const QString& path, const std::function<void(bool)>& done);
    /// The scene has no file from now on, and the room forgets those that it had on this machine.
    void unlink();

    /// The session's room has another address.
    void followRoom();
    /// Brings `state` up to date.
    void inspect(const std::function<void()>& done = {});
    /// Writes the scene with one's waiting Edits, over whatever is there. `done` hears the names of
    /// the nodes whose assets are missing, if any.
    void save(const QString& path, const std::function<void(const Result<QString>&)>& done);

    /// Brings what has changed on disk into the room, as one step. Where the scene has changed too, that is a
    /// conflict, and the scene's version stays. `done` hears how many there are.
    Result<> takeChanges(const std::function<void(qsizetype)>& done);
    /// The next save may write over them.
    void ignoreChanges();

signals:
    void changed();
    void savesFinished();

private:
    void adopt(const QString& path, const FileState& state);
    void watch();
    void lookAgain();

    Session& m_session;
    QString m_path;
    FileState m_state;
    /// Counts the changes of the two above, so that a look at the disk which began earlier can be dropped.
    quint64 m_version = 0;
    int m_saves = 0;
    std::unique_ptr<FileClaim> m_claim;
    QFileSystemWatcher m_watcher;
    /// Of each path, when its watch began.
    QMap<QString, quint64> m_inodes;
    QTimer m_quiet;
    /// One thread, so that reads and writes of the file keep their order.
    std::unique_ptr<JobRunner> m_jobs;
};

} // namespace diorama
