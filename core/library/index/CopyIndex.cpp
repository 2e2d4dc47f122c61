#include "core/library/index/CopyIndex.h"

#include "core/base/Text.h"
#include "core/library/Status.h"

#include <QFile>

namespace diorama {
namespace {

/// It changes when SQLite begins the log afresh, which is the only time that anything in it is overwritten.
QByteArray headOfLog(const QString& index) {
    constexpr qint64 headBytes = 32;
    QFile log(index + "-wal");
    return log.open(QFile::ReadOnly) ? log.read(headBytes) : QByteArray();
}

} // namespace

// The files are copied, and not read through SQLite, because a frozen keeper may hold any of its locks. The
// copy is then as after a crash, which SQLite recovers from.
void inheritIndex(const Claim& claim, const QString& folder) {
    const QString target = claim.generation().indexFile();
    const QString draft = target + ".new";
    while (!QFile::exists(target)) {
        claim.confirm();
        QFile::remove(draft);
        removeIndex(target);
        const auto last = Generation::readableIn(folder);
        if (!last) {
            return;
        }
        const QByteArray head = headOfLog(last->indexFile());
        QFile index(last->indexFile());
        QFile log(last->indexFile() + "-wal");
        const bool isCopied = index.copy(draft) && (head.isEmpty() || log.copy(target + "-wal"));
        if (!index.exists() || headOfLog(last->indexFile()) != head) {
            continue;
        }
        if (!isCopied || !QFile::rename(draft, target)) {
            const QFile& failed = log.error() == QFile::NoError ? index : log;
            throw IndexFault{.reason = Text::tr("Cannot write %1: %2").arg(target, failed.errorString())};
        }
    }
}

void removeIndex(const QString& path) {
    for (const char* ending : {"-wal", "-shm", "-journal", ""}) {
        QFile::remove(path + ending);
    }
}

} // namespace diorama
