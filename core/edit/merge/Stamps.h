// Which Edit wrote each value, and which Edits a Model has seen. A merge falls back on these where the scene
// at which two sides parted is not known.
#pragma once

#include "core/edit/Address.h"
#include "core/edit/EditId.h"
#include "core/edit/Patch.h"

namespace diorama {

/// The highest number applied for each peer.
class Seen {
public:
    /// True for the null id.
    bool has(EditId id) const;
    bool hasAll(const Seen& other) const;
    void add(EditId id);
    void addAll(const Seen& other);

    /// The latest Edit of each peer.
    QList<EditId> latest() const;

private:
    SharedMap<PeerId, quint64> m_highest;
};

struct ValueStamp {
    Address address;
    EditId edit;
};

/// Past either, a map has one stamp for all its entries, so that removed entries cannot pile up.
inline constexpr qsizetype maxEntryStamps = 256;
inline constexpr qsizetype maxStampedEntryName = 200;

struct NodeStamps {
    EditId created;
    /// What has changed since. An entry with no stamp of its own has its map's.
    QList<ValueStamp> values;

    EditId of(const Address& address) const;
    void set(const Address& address, EditId edit);
    bool areAllIn(const Seen& seen) const;
};

using Stamps = SharedMap<Key, NodeStamps>;

void stamp(Stamps& stamps, const Patch& patch, EditId edit);

} // namespace diorama
