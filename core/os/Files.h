// Whole files, with errors that name the file and the cause.
#pragma once

#include "core/base/Result.h"

#include <QList>

class QIODevice;

namespace diorama {

Result<QByteArray> readFile(const QString& path, qint64 maxBytes);
/// Empty if it cannot be read.
QByteArray startOfFile(const QString& path, qint64 maxBytes);

/// The absolute path of the file that a symbolic link leads to, whether that exists or not.
QString realPathOf(const QString& path);

QString cannotWrite(const QString& path, const QString& reason);
/// The error for a file that its reader would refuse.
QString tooLargeToWrite(const QString& path, qint64 maxBytes);

/// A write that fills the disk is only cut short. This goes on, so that `errorString` tells the cause.
bool writeAll(QIODevice& file, QByteArrayView bytes);

/// Writes beside the file, syncs, and renames, so that a reader finds the old bytes or the new.
///
/// The file keeps its owner, group, mode and access list. Where this user cannot give those to a new file, as
/// with a colleague's file in a shared folder, it is written in place, while a whole copy lies beside it.
Result<> replaceFile(const QString& path, QByteArrayView bytes);

struct FileContents {
    QString path;
    QByteArrayView bytes;
};

/// The same for files that belong together: none is replaced until all are on the disk.
Result<> replaceFiles(const QList<FileContents>& files);

/// Adds to the end of a file that exists, and syncs.
Result<> appendToFile(const QString& path, QByteArrayView bytes);

} // namespace diorama
