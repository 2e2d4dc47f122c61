#include "core/library/index/FolderList.h"

#include "core/base/Json.h"
#include "core/base/JsonWriter.h"
#include "core/base/Text.h"
#include "core/library/Status.h"
#include "core/os/BusyFiles.h"
#include "core/os/Files.h"

#include <QDir>

namespace diorama {
namespace {

constexpr qint64 folderListVersion = 1;
constexpr auto folderListName = "/folders.json";

} // namespace

std::optional<QStringList> readFolderList(const QString& library) {
    constexpr qint64 maxBytes = 4 << 20;
    std::optional<QStringList> folders;
    bool isNewer = false;
    readJson(readFile(library + folderListName, maxBytes).value_or(QByteArray()), [&](const Json& root) {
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

void writeFolderList(const Claim& claim, const QStringList& folders) {
    JsonWriter out(JsonWriter::Layout::Indented);
    out.beginObject().name("version").count(folderListVersion);
    out.name("folders").list(folders, [&](const QString& path) { out.text(path); }).endObject();

    // By way of the generation's folder, which a successor removes before it reads the list. So a keeper that
    // was frozen here cannot put an old list in place of a new one.
    const QString draft = claim.generation().folder() + folderListName;
    const QString target = claim.generation().library + folderListName;
    const Result<> written = replaceFile(draft, out.bytes());
    claim.confirm();
    if (!written) {
        throw IndexFault{.reason = written.error()};
    }
    if (const Result<> moved = moveFile(draft, target); !moved) {
        throw IndexFault{.reason = cannotWrite(target, moved.error())};
    }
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
