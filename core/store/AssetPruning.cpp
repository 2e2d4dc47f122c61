#include "core/store/AssetPruning.h"

#include "core/assets/SceneAssets.h"
#include "core/os/Files.h"
#include "core/store/journal/JournalFiles.h"
#include "core/store/journal/Records.h"

#include <QDir>

namespace diorama {
namespace {

/// Empty if some journal cannot be read, as it might name anything.
std::optional<QSet<AssetName>> assetsNamedByJournals() {
    const Result<QString> rooms = JournalFiles::folderOf();
    if (!rooms) {
        return {};
    }
    QSet<AssetName> names;
    for (const QFileInfo& room : QDir(*rooms).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        for (const JournalFiles& files : JournalFiles::listIn(room.filePath())) {
            const JournalContents contents = replayJournal(
                readFile(files.journal(), std::numeric_limits<qint64>::max()).value_or(QByteArray()));
            if (contents.state != JournalContents::State::Whole &&
                contents.state != JournalContents::State::TornTail) {
                return {};
            }
            names.unite(assetsNamedBy(contents.model));
        }
    }
    return names;
}

} // namespace

void pruneAssets(const QDateTime& now) {
    const Blobs store = Blobs::ofThisMachine();
    const auto isRecent = [&](const AssetName& name) {
        return QFileInfo(store.pathOf(name)).lastModified() > now.addDays(-unusedAssetDays);
    };
    QList<AssetName> stale = store.names();
    stale.removeIf(isRecent);
    const auto named = stale.isEmpty() ? std::nullopt : assetsNamedByJournals();
    if (!named) {
        return;
    }
    const QSet<AssetName> kept = withTheirPictures(*named, {store});
    for (const AssetName& name : std::as_const(stale)) {
        if (kept.contains(name)) {
            // So the journals are not replayed for it again tomorrow.
            store.noteUse(name);
        } else if (!isRecent(name)) {
            store.remove(name);
        }
    }
}

} // namespace diorama
