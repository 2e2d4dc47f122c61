#include "app/cli/git/CommittedAssets.h"

#include "app/cli/git/Git.h"

#include <QFileInfo>

namespace diorama {

Result<> CommittedAssets::copy(const QSet<AssetName>& names, const Blobs& to) {
    for (const AssetName& name : names) {
        if (to.read(name)) {
            continue;
        }
        if (!m_objects) {
            search();
        }
        for (const auto& [id, path] : m_objects->values(name)) {
            // The filters turn a pointer of Git LFS into its file.
            const auto blob = askGit({"cat-file", "--filters", "--path=" + path, id}, m_folder);
            if (blob && AssetName::of(*blob) == name && checkBlob(*blob)) {
                if (Result<> written = to.putChecked(name, *blob); !written) {
                    return written;
                }
                break;
            }
        }
    }
    return {};
}

void CommittedAssets::search() {
    // What is merged or picked need not be on any branch.
    const QStringList starts{"--all",      "--reflog",         "--ignore-missing",
                             "FETCH_HEAD", "CHERRY_PICK_HEAD", "REBASE_HEAD"};
    const QStringList layout{"-m",
                             "-r",
                             "--root",
                             "--full-history",
                             "--diff-filter=AM",
                             "--no-renames",
                             "--no-relative",
                             "--no-show-signature",
                             "--raw",
                             "--no-abbrev",
                             "-z",
                             "--format="};
    const QStringList merged = commitBeingMerged().split(u' ', Qt::SkipEmptyParts);
    const auto log = askGit(
        QStringList{"log"} + layout + starts + merged + QStringList{"--", ":(top)*assets/*"}, m_folder);
    // Each file is `:OLD_MODE NEW_MODE OLD_ID NEW_ID STATUS` and then its path.
    const QStringList fields = QString::fromUtf8(log.value_or(QByteArray())).split(u'\0');
    m_objects.emplace();
    QSet<QString> seen;
    for (qsizetype index = 0; index + 1 < fields.size(); index += 2) {
        const GitObject object{fields[index].section(u' ', 3, 3), fields[index + 1]};
        const auto name = AssetName::parse(QFileInfo(object.path).completeBaseName());
        if (name && !seen.contains(name->toString() + object.id)) {
            seen.insert(name->toString() + object.id);
            m_objects->insert(*name, object);
        }
    }
}

} // namespace diorama
