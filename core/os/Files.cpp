#include "core/os/Files.h"

#include "core/base/Text.h"
#include "core/os/BusyFiles.h"
#include "core/os/Descriptor.h"
#include "core/os/FileAccess.h"
#include "core/os/Successor.h"

#include <QDir>
#include <QTemporaryFile>

#include <deque>

namespace diorama {
namespace {

/// A file's new bytes, from when they are on the disk beside it until they take its place.
class StagedFile {
public:
    explicit StagedFile(const FileContents& contents)
        : m_bytes(contents.bytes), m_path(realPathOf(contents.path)) {}

    Result<> stage() {
        if (Result<> opened = m_successor.emplace(m_path).open(); !opened) {
            return opened;
        }
        if (copyAccess(m_path, m_successor->file().handle())) {
            return fill(m_successor->file()).map([&] { m_successor->finishWriting(); });
        }
        m_successor.reset();
        if (!m_spare.emplace(m_path + ".saving-XXXXXX").open()) {
            return failure(m_spare->errorString());
        }
        m_original.setFileName(m_path);
        if (!openWhenFree(m_original,
                          QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered)) {
            return failure(m_original.errorString());
        }
        return fill(*m_spare)
            .and_then([&] { return syncFolder(QFileInfo(m_spare->fileName()).path()); })
            .and_then([&] { return reserveSpace(m_original.handle(), m_bytes.size()); });
    }

    Result<> commit() {
        if (m_successor) {
            return m_successor->commit().and_then([&] { return syncFolder(QFileInfo(m_path).path()); });
        }
        return fill(m_original).map_error([&](const QString& reason) {
            m_spare->setAutoRemove(false);
            return Text::tr("%1. A whole copy is in %2")
                .arg(reason, QDir::toNativeSeparators(m_spare->fileName()));
        });
    }

private:
    Result<> fill(QFileDevice& file) const {
        if (!writeAll(file, m_bytes) || !file.flush() ||
            (file.size() > m_bytes.size() && !file.resize(m_bytes.size()))) {
            return failure(file.errorString());
        }
        // A network disk may say only now that it is full, and `commit` takes no notice of that.
        return syncToDisk(file.handle());
    }

    QByteArrayView m_bytes;
    QString m_path;
    /// Either this is renamed over the file, or the spare stands by while the original is written.
    std::optional<Successor> m_successor;
    std::optional<QTemporaryFile> m_spare;
    QFile m_original;
};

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
    if (!openWhenFree(file, QIODevice::ReadOnly)) {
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

QByteArray startOfFile(const QString& path, qint64 maxBytes) {
    QFile file(path);
    return QFileInfo(path).isFile() && openWhenFree(file, QIODevice::ReadOnly) ? file.read(maxBytes)
                                                                               : QByteArray();
}

QString cannotWrite(const QString& path, const QString& reason) {
    return Text::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path), reason);
}

QString tooLargeToWrite(const QString& path, qint64 maxBytes) {
    return cannotWrite(path, Text::tr("it would be larger than %1 MiB, which Diorama could not read again")
                                 .arg((maxBytes + 1) >> 20));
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
    return replaceFiles({{path, bytes}});
}

Result<> replaceFiles(const QList<FileContents>& files) {
    // Each may stay open until it is committed, and an export may have thousands of pictures.
    if (files.size() > 1) {
        raiseDescriptorLimit();
    }
    std::deque<StagedFile> staged;
    for (const FileContents& file : files) {
        if (const Result<> done = staged.emplace_back(file).stage(); !done) {
            return failure(cannotWrite(file.path, done.error()));
        }
    }
    for (const FileContents& file : files) {
        if (const Result<> done = staged.front().commit(); !done) {
            return failure(cannotWrite(file.path, done.error()));
        }
        staged.pop_front();
    }
    return {};
}

Result<> appendToFile(const QString& path, QByteArrayView bytes) {
    QFile file(path);
    if (!openWhenFree(file, QIODevice::Append | QIODevice::ExistingOnly | QIODevice::Unbuffered) ||
        !writeAll(file, bytes)) {
        return failure(cannotWrite(path, file.errorString()));
    }
    return syncToDisk(file.handle()).map_error([&](const QString& reason) {
        return cannotWrite(path, reason);
    });
}

} // namespace diorama
