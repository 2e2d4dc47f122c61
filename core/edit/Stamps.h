// Which Edit wrote each value, and which Edits a Model has seen. Merging is decided by these alone.
#pragma once

#include "core/edit/EditId.h"
#include "core/edit/Patch.h"

namespace diorama {

/// The highest number applied for each peer.
class Seen {
public:
    bool has(EditId id) const;
    bool hasAll(const Seen& other) const;
    void add(EditId id);

    /// The latest Edit of each peer.
    QList<EditId> latest() const;

private:
    SharedMap<PeerId, quint64> m_highest;
};

struct FieldStamp {
    Field field;
    EditId edit;
};

struct NodeStamps {
    EditId created;
    /// The fields that have changed since.
    QList<FieldStamp> fields;

    EditId of(Field field) const;
    void set(Field field, EditId edit);
    bool areAllIn(const Seen& seen) const;
};

using Stamps = SharedMap<Key, NodeStamps>;

void stamp(Stamps& stamps, const Patch& patch, EditId edit);

} // namespace diorama
