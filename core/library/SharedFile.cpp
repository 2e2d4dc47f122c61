#include "core/library/SharedFile.h"

#include "core/base/Ids.h"
#include "core/base/Text.h"
#include "core/os/BusyFiles.h"
#include "core/os/Descriptor.h"
#include "core/os/Files.h"

#include <QDir>
#include <QScopeGuard>
#include <QThread>

namespace diorama {
namespace {

constexpr int maxSharedFileAttempts = 40;

/// The answer is false if another writer came between.
Result<bool> tryToChange(const QFileInfo& file, const std::function<Result<QByteArray>()>& newBytes) {
    const QDir folder = file.dir();
    const QString prefix = u'.' + file.fileName() + ".draft-";
    const QString ownName = prefix + hexOf(randomBits());
    const QString draft = folder.filePath(ownName);
    if (QFile empty(draft); !empty.open(QIODevice::NewOnly)) {
        return failure(cannotWrite(file.filePath(), empty.errorString()));
    }
    const QScopeGuard tidy([&] { removeFile(draft); });
    for (const QString& name : folder.entryList({prefix + u'*'}, QDir::Files | QDir::Hidden)) {
        if (name != ownName && !removeFile(folder.filePath(name))) {
            return false;
        }
    }
    const Result<> written =
        newBytes()
            .and_then([&](const QByteArray& bytes) { return appendToFile(draft, bytes); })
            .and_then([&] {
                return moveFile(draft, file.filePath())
                    .map_error(std::bind_front(cannotWrite, file.filePath()));
            });
    if (written) {
        std::ignore = syncFolder(folder.path());
        return true;
    }
    return QFile::exists(draft) ? Result<bool>(failure(written.error())) : false;
}

} // namespace

Result<QByteArray> readSharedFile(const QString& path, qint64 maxBytes) {
    // A server refuses to go on with a file that another machine has just replaced, so that is read again.
    Result<QByteArray> bytes = readFile(path, maxBytes);
    if (bytes) {
        return bytes;
    }
    const QFileInfo file(path);
    return file.exists() && file.size() <= maxBytes ? readFile(path, maxBytes) : QByteArray();
}

Result<> changeSharedFile(const QString& path, qint64 maxBytes,
                          const std::function<Result<QByteArray>(const QByteArray&)>& change) {
    const auto newBytes = [&] { return readSharedFile(path, maxBytes).and_then(change); };
    for (int attempt = 1; attempt <= maxSharedFileAttempts; ++attempt) {
        if (const Result<bool> isDone = tryToChange(QFileInfo(path), newBytes); !isDone || *isDone) {
            return isDone.map([](bool) {});
        }
        // For unlike times, or two writers would go on removing each other's drafts.
        QThread::msleep(randomBits() % (quint64{10} * attempt));
    }
    return failure(cannotWrite(path, Text::tr("other programs keep changing it")));
}

} // namespace diorama
