#include "core/os/Paths.h"

#include "core/os/Files.h"

#include <QFile>

#include <filesystem>

namespace diorama {

QString realPathOf(const QString& path) {
    // Qt resolves `..` by the text alone, which is wrong after a link to a folder.
    constexpr int mostLinks = 40;
    std::error_code error;
    std::filesystem::path real = std::filesystem::absolute(QFile::encodeName(path).toStdString(), error);
    for (int links = 0; links < mostLinks && std::filesystem::is_symlink(real, error); ++links) {
        real = real.parent_path() / std::filesystem::read_symlink(real, error);
    }
    real = std::filesystem::weakly_canonical(real, error);
    return error ? path : QFile::decodeName(real.c_str());
}

QString comparablePath(const QString& path) {
    return realPathOf(path);
}

QString storablePath(const QString& relativePath) {
    return relativePath;
}

QString localRootOf(const QString& path) {
    return path.startsWith(u'/') && !path.startsWith(u"//") ? "/" : "";
}

std::optional<QList<FolderEntry>> entriesOfFolder(const QString& path) {
    QList<FolderEntry> entries;
    std::error_code error;
    std::filesystem::directory_iterator entry(QFile::encodeName(path).toStdString(), error);
    for (; !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
        std::error_code ignored;
        const QString name = QFile::decodeName(entry->path().filename().c_str());
        entries.append({name, entry->is_symlink(ignored), name.startsWith(u'.')});
    }
    return error ? std::nullopt : std::optional(entries);
}

} // namespace diorama
