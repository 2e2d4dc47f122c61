#include "core/library/election/Claim.h"

#include "core/base/Text.h"
#include "core/library/Status.h"
#include "core/os/FileStatus.h"
#include "core/os/Folders.h"

#include <QDir>
#include <QTemporaryDir>

#include <algorithm>

namespace diorama {
namespace {

/// The latest first.
QList<Generation> generationsIn(const QString& library) {
    QList<Generation> generations;
    for (const QString& name : QDir(library).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Unsorted)) {
        if (const qint64 number = name.toUInt(); number > 0 && QString::number(number) == name) {
            generations.append({library, number});
        }
    }
    std::ranges::sort(generations, std::greater(), &Generation::number);
    return generations;
}

} // namespace

Result<QString> indexFolder() {
    return machineFolder("library");
}

Generation Generation::latestIn(const QString& library) {
    return generationsIn(library).value(0, {library});
}

std::optional<Generation> Generation::readableIn(const QString& library) {
    for (const Generation& generation : generationsIn(library)) {
        if (QFile::exists(generation.indexFile())) {
            return generation;
        }
    }
    return std::nullopt;
}

Claim::Claim(Generation generation, FileLock lock)
    : m_generation(std::move(generation)), m_lock(std::move(lock)),
      m_lockInode(statusOf(m_generation.lockFile()).value_or(FileStatus()).inode) {}

Claim::Attempt Claim::of(const Generation& generation) {
    // A lock file that was deleted may still be held, and a new one in its place would exclude nobody.
    if (!QFile::exists(generation.lockFile())) {
        return after(generation);
    }
    Result<FileLock> lock = FileLock::tryAcquire(generation.lockFile());
    if (lock) {
        return Claim(generation, std::move(*lock));
    }
    const QFileInfo file(generation.lockFile());
    return file.exists() && !file.isWritable() ? Attempt(failure(lock.error())) : Attempt(std::nullopt);
}

Claim::Attempt Claim::after(const Generation& generation) {
    // The folder gets its number only once it is locked, and a rename does not replace a folder with a lock.
    QTemporaryDir draft(generation.library + "/.claim");
    if (!draft.isValid()) {
        return failure(Text::tr("Cannot write in %1: %2").arg(generation.library, draft.errorString()));
    }
    const Generation next{generation.library, generation.number + 1};
    Result<FileLock> lock = FileLock::tryAcquire(draft.filePath(QFileInfo(next.lockFile()).fileName()));
    if (!lock) {
        return failure(lock.error());
    }
    std::optional<FileLock> moved = FileLock::renameFolder(std::move(*lock), next.folder());
    if (!moved) {
        return std::nullopt;
    }
    draft.setAutoRemove(false);
    return Claim(next, std::move(*moved));
}

bool Claim::isCurrent() const {
    const auto lock = statusOf(m_generation.lockFile());
    return lock && lock->inode == m_lockInode && Generation::latestIn(m_generation.library) == m_generation;
}

void Claim::confirm() const {
    if (!isCurrent()) {
        throw IndexFault{IndexFault::Kind::Displaced};
    }
}

void Claim::clearAway() const {
    confirm();
    for (const Generation& earlier : generationsIn(m_generation.library)) {
        if (earlier.number < m_generation.number) {
            QDir(earlier.folder()).removeRecursively();
        }
    }
}

} // namespace diorama
