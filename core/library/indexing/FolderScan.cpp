#include "core/library/indexing/FolderScan.h"

#include "core/import/FileFormats.h"
#include "core/os/FileStatus.h"
#include "core/os/Files.h"
#include "core/os/Folders.h"
#include "core/os/Paths.h"

#include <QSet>

#include <deque>

namespace diorama {
namespace {

bool liesIn(const QString& path, const QString& folder) {
    return path.startsWith(folder) &&
           (path.size() == folder.size() || folder.endsWith(u'/') || path[folder.size()] == u'/');
}

class FolderScanner {
public:
    struct Place {
        QString path;
        /// With no link in it; empty for a link that has not been followed yet.
        QString realPath;
        /// As the entries will name it.
        QString shelf;
        quint64 parentDevice = 0;
        bool isListed = false;
    };

    FolderScanner(const Volumes& lastSeen, const std::function<void(const QString&)>& enter)
        : m_lastSeen(lastSeen), m_enter(enter) {}

    FolderScan run(const QStringList& folders, const std::stop_token& stop) {
        for (const QString& folder : folders) {
            m_waiting.push_back({folder, realPathOf(folder), folder.section(u'/', -1), 0, true});
        }
        while (!m_waiting.empty() && !m_scan.isFull && !stop.stop_requested()) {
            const Place place = std::move(m_waiting.front());
            m_waiting.pop_front();
            visit(place);
        }
        for (const auto& [path, volume] : m_lastSeen.asKeyValueRange()) {
            const auto holdsIt = [&inner = path](const QString& folder) { return liesIn(inner, folder); };
            const bool isUnmounted = volume.kind == Volume::Kind::Mounted && !statusOf(path);
            if (isUnmounted && std::ranges::any_of(folders, holdsIt)) {
                m_scan.away.append(path);
            }
            if (m_scan.isAway(path)) {
                m_scan.volumes.insert(path, volume);
            }
        }
        return std::move(m_scan);
    }

private:
    void visit(const Place& place) {
        const auto status = statusOf(place.path);
        const bool isLink = place.realPath.isEmpty();
        if (!status) {
            // A link may lead to a drive that is gone.
            if (isLink || place.isListed) {
                m_scan.away.append(place.path);
            }
            return;
        }
        const QFileInfo file(place.path);
        const QString realPath = isLink ? realPathOf(place.path) : place.realPath;
        if (status->isFolder) {
            // A link that leads back up would bring in all that lies beside the library's folder.
            if (!(isLink && liesIn(realPathOf(file.path()), realPath)) && isNew(realPath)) {
                read(place, realPath, *status);
            }
        } else if (status->isFile && m_suffixes.contains(file.suffix().toLower()) && isNew(realPath)) {
            m_scan.models.append(
                {place.path, place.shelf.section(u'/', 0, -2), status->bytes, status->fingerprint});
            m_scan.isFull = m_scan.models.size() >= maxLibraryModels;
        }
    }

    bool isNew(const QString& realPath) {
        const qsizetype count = m_seen.size();
        m_seen.insert(realPath);
        return m_seen.size() > count;
    }

    void read(const Place& place, const QString& realPath, const FileStatus& status) {
        m_enter(place.path);
        m_scan.isFull = ++m_folderCount >= maxScannedFolders;
        const auto entries = entriesOfFolder(place.path);
        QMap<QString, bool> areLinks;
        for (const FolderEntry& entry : entries.value_or(QList<FolderEntry>())) {
            if (!entry.isHidden && !entry.name.endsWith(".assets")) {
                areLinks.insert(entry.name, entry.isLink);
            }
        }
        // What an unplugged drive leaves behind is empty too, but is another folder than before.
        const Volume before = m_lastSeen.value(place.path, {{}, status.device, status.inode});
        if (!entries ||
            (entries->isEmpty() && (before.device != status.device || before.inode != status.inode))) {
            m_scan.away.append(place.path);
            return;
        }
        if (place.isListed || place.realPath.isEmpty() || status.device != place.parentDevice) {
            const auto kind = place.isListed             ? Volume::Kind::Listed
                              : place.realPath.isEmpty() ? Volume::Kind::Linked
                                                         : Volume::Kind::Mounted;
            m_scan.volumes.insert(place.path, {kind, status.device, status.inode});
        }
        // Links go last, so that a model is listed under its own name if that is in the library.
        QList<Place> inside;
        for (const auto& [name, isLink] : areLinks.asKeyValueRange()) {
            const auto under = [&last = name](const QString& folder) {
                return folder.endsWith(u'/') ? folder + last : QString(folder + u'/' + last);
            };
            const Place next{under(place.path), isLink ? "" : under(realPath), under(place.shelf),
                             status.device};
            isLink ? m_waiting.push_back(next) : inside.append(next);
        }
        m_waiting.insert(m_waiting.begin(), inside.begin(), inside.end());
    }

    const Volumes& m_lastSeen;
    const std::function<void(const QString&)>& m_enter;
    const QStringList m_suffixes = importSuffixes();
    std::deque<Place> m_waiting;
    /// Watching our own files, the index among them, would never end.
    QSet<QString> m_seen{dataFolder({}).map(realPathOf).value_or(QString()),
                         machineFolder({}).map(realPathOf).value_or(QString())};
    qsizetype m_folderCount = 0;
    FolderScan m_scan;
};

} // namespace

bool FolderScan::isAway(const QString& path) const {
    return std::ranges::any_of(away, [&](const QString& folder) { return liesIn(path, folder); });
}

FolderScan survey(QStringList folders, const Volumes& lastSeen,
                  const std::function<void(const QString&)>& enter, const std::stop_token& stop) {
    // A folder then comes before those in it.
    folders.sort();
    return FolderScanner(lastSeen, enter).run(folders, stop);
}

} // namespace diorama
