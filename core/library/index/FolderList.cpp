#include "core/library/index/FolderList.h"

#include "core/base/Json.h"
#include "core/base/JsonWriter.h"
#include "core/base/Text.h"
#include "core/library/SharedFile.h"
#include "core/library/Status.h"
#include "core/os/Files.h"
#include "core/os/Folders.h"

#include <QDir>

namespace diorama {
namespace {

constexpr qint64 folderListVersion = 1;
constexpr auto folderListName = "/folders.json";
constexpr qint64 maxFolderListBytes = 4 << 20;

std::optional<QStringList> folderListFrom(const QByteArray& bytes) {
    std::optional<QStringList> folders;
    bool isNewer = false;
    readJson(bytes, [&](const Json& root) {
        isNewer = root["version"].toCount() > folderListVersion;
        folders = root["folders"].toList([](const Json& path) { return path.toString(); });
    });
    if (isNewer) {
        throw IndexFault::newer();
    }
    if (folders) {
        folders->removeIf([](const QString& path) { return QDir::isRelativePath(path); });
        folders = folders->mid(0, maxLibraryFolders);
    }
    return folders;
}

} // namespace

Result<QString> libraryFolder() {
    return dataFolder("library");
}

std::optional<QStringList> readFolderList(const QString& library) {
    const Result<QByteArray> bytes = readSharedFile(library + folderListName, maxFolderListBytes);
    if (!bytes) {
        throw IndexFault{.reason = bytes.error()};
    }
    return folderListFrom(*bytes);
}

QStringList changeFolderList(const QString& library, const QStringList& known,
                             const std::function<void(QStringList&)>& change) {
    QStringList folders;
    const auto newBytes = [&](const QByteArray& bytes) -> Result<QByteArray> {
        folders = folderListFrom(bytes).value_or(known);
        change(folders);
        JsonWriter out(JsonWriter::Layout::Indented);
        out.beginObject().name("version").count(folderListVersion);
        return out.name("folders")
            .list(folders, [&](const QString& path) { out.text(path); })
            .endObject()
            .bytes();
    };
    if (const Result<> written = changeSharedFile(library + folderListName, maxFolderListBytes, newBytes);
        !written) {
        throw IndexFault{.reason = written.error()};
    }
    return folders;
}

QStringList listedFolders() {
    try {
        return libraryFolder().map(readFolderList).value_or(std::nullopt).value_or(QStringList());
    } catch (const IndexFault&) {
        return {};
    }
}

QString listedNameOf(const QString& path) {
    const QFileInfo folder(path);
    return folder.exists() ? folder.canonicalFilePath() : QDir::cleanPath(folder.absoluteFilePath());
}

Result<QString> folderToList(const QString& path) {
    const QString name = listedNameOf(path);
    const QStringList listed = listedFolders();
    if (listed.contains(name)) {
        return name;
    }
    if (const QFileInfo folder(path); !folder.isDir() || !folder.isReadable()) {
        return failure(Text::tr("%1 is not a folder that can be read.").arg(path));
    }
    if (listed.size() >= maxLibraryFolders) {
        return failure(Text::tr("The library has %1 folders, which is the most. Add a folder that holds "
                                "several of them in their place.")
                           .arg(maxLibraryFolders));
    }
    return name;
}

} // namespace diorama
