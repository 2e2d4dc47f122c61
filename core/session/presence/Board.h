// A small map that a room shares beside its turns. It comes out the same in any order of arrival.
#pragma once

#include "core/session/presence/Presence.h"

namespace diorama {

struct BoardEntry {
    /// A default's is zero.
    qint64 version = 0;
    PeerId writer{};
    QString key;
    QByteArray value;

    /// The higher version, and then the higher writer.
    bool operator<(const BoardEntry& other) const {
        return std::tie(version, writer, key) < std::tie(other.version, other.writer, other.key);
    }
};

class Board {
public:
    /// Returns whether the entry won. When the board is full, the one that was written longest ago goes.
    bool put(const BoardEntry& entry);
    /// As `put`, but a default that the room's leader holds also wins over one's own.
    bool adopt(const BoardEntry& entry);

    bool contains(const QString& key) const { return m_entries.contains(key); }
    /// Also of removed keys, so that an older value cannot come back.
    QList<BoardEntry> entries() const { return m_entries.values(); }
    BoardValues values() const;

private:
    QMap<QString, BoardEntry> m_entries;
};

} // namespace diorama
