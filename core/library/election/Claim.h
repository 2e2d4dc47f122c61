// The right to write the index. Each generation is a numbered folder with a lock, a socket and a database,
// and only the highest counts. A lock cannot be taken from a frozen process, so it is displaced by claiming
// the next generation: whatever it writes after that goes to a file that nobody reads.
#pragma once

#include "core/os/FileLock.h"

#include <optional>

namespace diorama {

/// Where the generations are. It is on this machine, since they need locks, sockets and mapped files. With a
/// home on this machine too, it is the `libraryFolder`.
Result<QString> indexFolder();

struct Generation {
    QString library;
    /// Zero before the first.
    qint64 number = 0;

    static Generation latestIn(const QString& library);
    /// The latest that has an index, which a new generation lacks until it has copied one.
    static std::optional<Generation> readableIn(const QString& library);

    QString folder() const { return library + u'/' + QString::number(number); }
    QString lockFile() const { return folder() + "/keeper.lock"; }
    QString indexFile() const { return folder() + "/index.sqlite"; }

    bool operator==(const Generation&) const = default;
};

class Claim {
public:
    /// Empty if someone else has it.
    using Attempt = Result<std::optional<Claim>>;

    static Attempt of(const Generation& generation);
    /// Whether or not that one is held. Of all who try at once, one succeeds.
    static Attempt after(const Generation& generation);

    const Generation& generation() const { return m_generation; }
    bool isCurrent() const;
    /// Throws an IndexFault unless it is current.
    void confirm() const;
    /// Removes the earlier generations.
    void clearAway() const;

private:
    Claim(Generation generation, FileLock lock);

    Generation m_generation;
    FileLock m_lock;
    /// Tells its lock from one that was made after the whole library had been deleted.
    quint64 m_lockInode;
};

} // namespace diorama
