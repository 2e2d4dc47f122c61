// What the instances that share the model library tell each other, and its limits.
#pragma once

#include <QStringList>

namespace diorama {

inline constexpr qsizetype maxLibraryFolders = 256;
inline constexpr qsizetype maxLibraryModels = 200'000;

enum class Visibility { Unknown, Visible, Hidden };

/// This instance's part in the library.
struct LibraryRoleState {
    enum class Role { Undecided, Reader, Keeper };
    enum class Takeover { None, KeeperGone, KeeperHidden };

    Role role = Role::Undecided;
    Takeover takeover = Takeover::None;

    bool operator==(const LibraryRoleState&) const = default;
};

struct LibraryFolder {
    QString path;
    /// Its drive is unplugged, say. Its models stay listed.
    bool isAway = false;

    bool operator==(const LibraryFolder&) const = default;
};

/// The keeper's progress. It counts only what is stored.
struct LibraryStatus {
    QList<LibraryFolder> folders;
    /// The broken ones too.
    qint64 models = 0;
    qint64 broken = 0;
    /// Of the files that have had to be parsed since the index was last complete.
    qint64 done = 0;
    qint64 total = 0;
    bool isComplete = false;
    /// Files are left out, because a limit is reached.
    bool isFull = false;
    /// Another number whenever the index has changed.
    quint64 revision = 0;

    bool operator==(const LibraryStatus&) const = default;
};

/// What any instance may ask of the keeper. Carrying one out twice does no harm.
struct LibraryRequest {
    enum class Kind { AddFolder, RemoveFolder, Rescan, CheckIndex };

    quint64 id = 0;
    Kind kind = Kind::Rescan;
    QString path;
};

struct LibraryNews {
    LibraryStatus status;
    /// The requests that this status is the first to take account of.
    QList<quint64> answered;
};

/// Why the index cannot be used. It is thrown inside core/library, and returned from it.
struct IndexFault {
    enum class Kind { Other, Damaged, Busy, Newer, Displaced };

    Kind kind = Kind::Other;
    QString reason;

    static IndexFault newer();
};

} // namespace diorama
