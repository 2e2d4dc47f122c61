// Walks the library's folders, and finds the model files in them.
#pragma once

#include "core/library/index/IndexWriter.h"

#include <stop_token>

namespace diorama {

inline constexpr qsizetype maxScannedFolders = 100'000;

struct FoundFile {
    QString path;
    QString folder;
    qint64 bytes = 0;
    quint64 fingerprint = 0;

    bool operator==(const FoundFile&) const = default;
};

struct FolderScan {
    /// Each once, however many ways lead to it.
    QList<FoundFile> models;
    /// Those that are away too.
    Volumes volumes;
    /// What is unplugged or cannot be read, so that nothing is known of the models under it.
    QStringList away;
    bool isFull = false;

    bool isAway(const QString& path) const;
};

/// `enter` is called with each folder before it is read. The result is of no use once `stop` is requested.
FolderScan survey(QStringList folders, const Volumes& lastSeen,
                  const std::function<void(const QString&)>& enter, const std::stop_token& stop);

} // namespace diorama
