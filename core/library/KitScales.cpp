#include "core/library/KitScales.h"

#include "core/base/Json.h"
#include "core/base/JsonWriter.h"
#include "core/base/Text.h"
#include "core/library/SharedFile.h"
#include "core/library/Status.h"
#include "core/library/index/FolderList.h"
#include "core/os/Files.h"

#include <QDir>

#include <algorithm>

namespace diorama {
namespace {

constexpr qint64 kitScalesVersion = 1;
constexpr qint64 maxKitScalesBytes = 16 << 20;

Result<QString> kitScalesFile() {
    return libraryFolder().map([](const QString& library) -> QString { return library + "/scales.json"; });
}

bool isUsableScale(const KitScale& kit) {
    return kit.scale >= float(minKitScale) && kit.scale <= float(maxKitScale);
}

/// None if the file is missing or damaged. Fails if a newer version wrote it.
Result<QList<KitScale>> kitScalesFrom(const QByteArray& bytes) {
    QList<KitScale> kits;
    bool isNewer = false;
    readJson(bytes, [&](const Json& root) {
        isNewer = root["version"].toCount() > kitScalesVersion;
        kits = root["kits"].toList([](const Json& kit) {
            const auto isZUp = kit.find("zUp");
            return KitScale{kit["folder"].toString(), kit["scale"].toFloat(),
                            isZUp ? std::optional(isZUp->toBool()) : std::nullopt};
        });
    });
    if (isNewer) {
        return failure(IndexFault::newer().reason);
    }
    kits.removeIf(std::not_fn(isUsableScale));
    return kits;
}

Result<QList<KitScale>> readKitScales() {
    const auto read = [](const QString& path) { return readSharedFile(path, maxKitScalesBytes); };
    return kitScalesFile().and_then(read).and_then(kitScalesFrom);
}

Result<QByteArray> withKitScale(const QString& folder, const QList<KitScale>& added,
                                const QByteArray& bytes) {
    Result<QList<KitScale>> kits = kitScalesFrom(bytes);
    if (!kits) {
        return failure(kits.error());
    }
    kits->removeIf([&](const KitScale& kit) { return kit.folder == folder; });
    if (!added.isEmpty() && kits->size() >= maxKitScales) {
        return failure(
            Text::tr("%1 folders have a scale, which is the most. Remove the scale of another first.")
                .arg(maxKitScales));
    }
    JsonWriter out(JsonWriter::Layout::Indented);
    out.beginObject().name("version").count(kitScalesVersion);
    out.name("kits").list(*kits + added, [&](const KitScale& kit) {
        out.beginObject().name("folder").text(kit.folder).name("scale").number(kit.scale);
        if (kit.isZUp) {
            out.name("zUp").boolean(*kit.isZUp);
        }
        out.endObject();
    });
    return out.endObject().bytes();
}

Result<> replaceKitScale(const QString& folder, const QList<KitScale>& added) {
    return kitScalesFile().and_then([&](const QString& path) {
        return changeSharedFile(path, maxKitScalesBytes, std::bind_front(withKitScale, folder, added));
    });
}

/// From the path itself up to the outermost of the listed folders that holds it.
QStringList foldersUpToListed(const QString& path, const QStringList& listed) {
    QStringList folders{path};
    while (QFileInfo(folders.last()).isAbsolute() && QFileInfo(folders.last()).path() != folders.last()) {
        folders.append(QFileInfo(folders.last()).path());
    }
    while (!folders.isEmpty() && !listed.contains(folders.last())) {
        folders.removeLast();
    }
    return folders;
}

} // namespace

SourceSpace KitScale::spaceFor(const QString& format) const {
    const QString path = u'.' + format;
    return {scale, !statesItsSpace(path) && isZUp.value_or(usualSpaceOf(path).isZUp)};
}

QStringList kitsAround(const QString& path) {
    const QFileInfo file(path);
    const QFileInfo folder = file.isFile() ? QFileInfo(file.absolutePath()) : file;
    const QStringList listed = listedFolders();
    // The library names a folder that is linked into it by the link, and one of its own by its real path.
    const QStringList kits = foldersUpToListed(QDir::cleanPath(folder.absoluteFilePath()), listed);
    return kits.isEmpty() ? foldersUpToListed(folder.canonicalFilePath(), listed) : kits;
}

std::optional<KitScale> kitScaleOf(const QString& path) {
    const QList<KitScale> kits = readKitScales().value_or(QList<KitScale>());
    for (const QString& folder : kits.isEmpty() ? QStringList() : kitsAround(path)) {
        if (const auto kit = std::ranges::find(kits, folder, &KitScale::folder); kit != kits.end()) {
            return *kit;
        }
    }
    return {};
}

Result<> setKitScale(const KitScale& kit) {
    if (!isUsableScale(kit)) {
        return failure(Text::tr("A scale must be from a millionth to a million."));
    }
    return replaceKitScale(kit.folder, {kit});
}

Result<> removeKitScale(const QString& folder) {
    return replaceKitScale(folder, {});
}

} // namespace diorama
