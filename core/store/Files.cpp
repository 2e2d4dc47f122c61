#include "core/store/Files.h"

#include "core/base/Text.h"
#include "core/os/Descriptor.h"

#include <QDir>
#include <QSaveFile>

namespace diorama {
namespace {

QString cannotWrite(const QString& path, const QString& reason) {
    return Text::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path), reason);
}

} // namespace

Result<QByteArray> readFile(const QString& path, qint64 maxBytes) {
    const auto cannotRead = [&](const QString& reason) {
        return failure(Text::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(path), reason));
    };
    const QFileInfo info(path);
    // A pipe or a device may never end.
    if (info.exists() && !info.isFile()) {
        return cannotRead(Text::tr("it is not a file"));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return cannotRead(file.errorString());
    }
    if (file.size() > maxBytes) {
        return cannotRead(Text::tr("it is larger than %1 MiB").arg(maxBytes >> 20));
    }
    const QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError) {
        return cannotRead(file.errorString());
    }
    return bytes;
}

bool writeAll(QIODevice& file, QByteArrayView bytes) {
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0) {
            return false;
        }
        bytes = bytes.sliced(written);
    }
    return true;
}

Result<> replaceFile(const QString& path, QByteArrayView bytes) {
    QSaveFile file(path);
    // Unbuffered, because Qt 6.4 commits a file whose last flush has failed.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || !writeAll(file, bytes)) {
        return failure(cannotWrite(path, file.errorString()));
    }
    // A network disk may say only now that it is full, and `commit` takes no notice of that.
    if (const Result<> synced = syncToDisk(file.handle()); !synced) {
        return failure(cannotWrite(path, synced.error()));
    }
    if (!file.commit()) {
        return failure(cannotWrite(path, file.errorString()));
    }
    return {};
}

Result<> appendToFile(const QString& path, QByteArrayView bytes) {
    QFile file(path);
    if (!file.open(QIODevice::Append | QIODevice::ExistingOnly | QIODevice::Unbuffered) ||
        !writeAll(file, bytes)) {
        return failure(cannotWrite(path, file.errorString()));
    }
    return syncToDisk(file.handle()).map_error([&](const QString& reason) {
        return cannotWrite(path, reason);
    });
}

} // namespace diorama
