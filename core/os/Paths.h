// How this system spells paths. Ours always have `/` between their names.
#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace diorama {

/// The same text for every way of spelling one file's path, whether the file exists or not. Not for showing.
QString comparablePath(const QString& path);

/// A path that came out of someone's file, with any name changed that this system would refuse, or would take
/// for a device or a drive. It keeps its `.` and `..`.
QString storablePath(const QString& relativePath);

/// How an absolute path on this machine begins, such as `/` or `C:/`. Empty for a relative one, and for one
/// on another machine, since Windows would go there and log in.
QString localRootOf(const QString& path);

struct FolderEntry {
    QString name;
    bool isLink = false;
    bool isHidden = false;
};

/// Unlike QDir, this tells an empty folder from one that cannot be read.
std::optional<QList<FolderEntry>> entriesOfFolder(const QString& path);

} // namespace diorama
