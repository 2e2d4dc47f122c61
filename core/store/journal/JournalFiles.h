// The files that one instance keeps for one room. See docs/journal.md.
#pragma once

#include "core/base/Ids.h"
#include "core/os/FileLock.h"

#include <QDateTime>
#include <QList>

namespace diorama {

/// What can be said of a journal without replaying it.
struct JournalNote {
    QString address;
    QString file;
    /// Of the scene in that file.
    Digest savedDigest{};
    qsizetype nodes = 0;
    /// True for a note that cannot be read, so that its journal is never pruned.
    bool hasUnsavedWork = true;
    /// Its instance left on purpose, or its recovery has been declined.
    bool isClosed = false;
    /// The scene was begun from nothing, and the room has been out of reach ever since. So it is work for
    /// that room whatever the room holds, and no project of its own.
    bool isBegunBlind = false;

    bool operator==(const JournalNote&) const = default;
};

class JournalFiles {
public:
    /// The folder of all rooms, or of one. It is made if it is missing.
    static Result<QString> folderOf(const QString& storageName = {});
    /// The most recently written first.
    static QList<JournalFiles> listIn(const QString& folder);

    JournalFiles(const QString& folder, const QString& name) : m_stem(folder + '/' + name) {}

    QString journal() const { return m_stem + ".journal"; }
    /// The journal from before the last snapshot, in case that snapshot is damaged.
    QString previous() const { return m_stem + ".previous"; }
    /// Null if there is no journal.
    QDateTime lastWritten() const;

    Result<FileLock> lock() const { return FileLock::tryAcquire(lockPath()); }
    bool isInUse() const { return FileLock::isHeld(lockPath()); }

    JournalNote readNote() const;
    Result<> writeNote(const JournalNote& note) const;

    /// The caller holds the lock.
    Result<> remove() const;

private:
    QString lockPath() const { return m_stem + ".lock"; }
    QString notePath() const { return m_stem + ".json"; }

    QString m_stem;
};

} // namespace diorama
