#include "core/os/Paths.h"

#include "core/os/FileNames.h"
#include "core/os/Files.h"
#include "core/os/windows/Win32.h"

#include <QDir>
#include <QRegularExpression>

namespace diorama {
namespace {

/// Unlike Qt's canonical path, it has the letter case that is on the disk, and no junction, short name or
/// mapped drive. Empty if there is no such file, or its drive cannot tell.
QString finalPathOf(const QString& path) {
    const Handle file = openShared(path, FILE_READ_ATTRIBUTES);
    std::wstring name(file ? ::GetFinalPathNameByHandleW(file.get(), nullptr, 0, 0) + 1 : 0, L'\0');
    const DWORD length =
        file ? ::GetFinalPathNameByHandleW(file.get(), name.data(), DWORD(name.size()), 0) : 0;
    if (length == 0 || length >= name.size()) {
        return {};
    }
    // It begins with `\\?\`, or for a share with `\\?\UNC\`.
    const QString found = QString::fromWCharArray(name.data(), qsizetype(length)).mid(4).replace(u'\\', u'/');
    return QDir::cleanPath(found.startsWith(u"UNC/") ? u'/' + found.sliced(3) : found);
}

} // namespace

QString realPathOf(const QString& path) {
    constexpr int mostLinks = 40;
    QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    for (int links = 0; links < mostLinks && file.isSymbolicLink(); ++links) {
        file.setFile(file.symLinkTarget());
    }
    if (const QString real = finalPathOf(file.filePath()); !real.isEmpty()) {
        return real;
    }
    if (file.isRoot() || file.path().size() >= file.filePath().size()) {
        return file.filePath();
    }
    const QString folder = realPathOf(file.path());
    return folder + (folder.endsWith(u'/') ? "" : "/") + file.fileName();
}

QString comparablePath(const QString& path) {
    return realPathOf(path).toCaseFolded();
}

QString storablePath(const QString& relativePath) {
    QStringList names = relativePath.split(u'/', Qt::SkipEmptyParts);
    for (QString& name : names) {
        name = name == u"." || name == u".." ? name : nameForWindows(name);
    }
    return names.join(u'/');
}

QString localRootOf(const QString& path) {
    static const QRegularExpression drive("^[A-Za-z]:/");
    return drive.match(path).captured();
}

std::optional<QList<FolderEntry>> entriesOfFolder(const QString& path) {
    std::wstring pattern = nativePath(path);
    pattern += pattern.ends_with(L'\\') ? L"*" : L"\\*";
    WIN32_FIND_DATAW found{};
    HANDLE search =
        ::FindFirstFileExW(pattern.c_str(), FindExInfoBasic, &found, FindExSearchNameMatch, nullptr, 0);
    QList<FolderEntry> entries;
    if (search == INVALID_HANDLE_VALUE) {
        // An empty drive has not even a `.`.
        return ::GetLastError() == ERROR_FILE_NOT_FOUND ? std::optional(entries) : std::nullopt;
    }
    do {
        const QString name = QString::fromWCharArray(found.cFileName);
        // A file in a cloud folder is a reparse point too, but stands for no other.
        const bool isLink = (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
                            IsReparseTagNameSurrogate(found.dwReserved0);
        if (name != u"." && name != u"..") {
            entries.append({name, isLink,
                            name.startsWith(u'.') || (found.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN) != 0});
        }
    } while (::FindNextFileW(search, &found));
    const bool isWhole = ::GetLastError() == ERROR_NO_MORE_FILES;
    ::FindClose(search);
    return isWhole ? std::optional(entries) : std::nullopt;
}

} // namespace diorama
