// The keeper's side of the index. It cannot be made without a claim, and commits nothing once that is stale.
// Whatever fails throws an IndexFault.
#pragma once

#include "core/library/election/Claim.h"
#include "core/library/index/Database.h"
#include "core/library/index/Entry.h"

#include <QHash>

#include <functional>

namespace diorama {

/// A folder that may vanish with its drive, and come back.
struct Volume {
    /// Stored.
    enum class Kind { Listed, Mounted, Linked };

    Kind kind = Kind::Listed;
    quint64 device = 0;
    quint64 inode = 0;

    bool operator==(const Volume&) const = default;
};

using Volumes = QMap<QString, Volume>;

/// Enough of an entry to tell whether it is up to date.
struct KnownFile {
    QString folder;
    quint64 fingerprint = 0;
    QMap<QString, quint64> referencedFiles;
    bool isAway = false;
    bool isBroken = false;
};

class IndexWriter {
public:
    /// Checks the whole file, or makes it.
    explicit IndexWriter(const Claim& claim);

    QHash<QString, KnownFile> models() const;
    Volumes volumes() const;

    /// All of the changes, or none. The methods below are for use inside it.
    void commit(const std::function<void()>& changes);
    void put(const LibraryEntry& entry, quint64 fingerprint);
    void refile(const QString& path, const QString& folder, bool isAway);
    void remove(const QString& path);
    void setVolumes(const Volumes& volumes);

private:
    const Claim& m_claim;
    Database m_database;
};

} // namespace diorama
