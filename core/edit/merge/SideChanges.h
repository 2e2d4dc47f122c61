// Tells which of two sides changed a value since they parted.
//
// Where the scene at which they parted is known, a side has changed whatever differs from it. That is exact:
// a value that was changed and changed back counts as unchanged. Otherwise a side has changed a value if the
// other has not seen the Edit that wrote it. If the values differ and neither side seems to have changed it,
// that is a matter of doubt, and counts as changed by both.
#pragma once

#include "core/edit/merge/Stamps.h"

#include <QHash>
#include <QSet>

namespace diorama {

enum class MergeSide { Ours, Other };

class SideChanges {
public:
    struct Evidence {
        /// A node that has none is known to both sides.
        Stamps stamps;
        /// What the other side has seen.
        Seen known;
        /// The stamps, less those that a file shows to be old: see OpenedFiles.h. They decide whether a node
        /// is new, and which of two values is if the other side has seen the stamp of neither.
        Stamps news;
        /// New nodes, unless the other side's file lacks them because they were deleted.
        QSet<Key> perhapsDeleted;
        /// Values that a file brought, and that a later step has replaced. They lose where the stamps tie.
        QHash<Key, QSet<Address>> replaced;
        /// Edits that the other side never applied. If it has seen one all the same, it refused it as the
        /// link fell. It then never had the nodes that the Edit adds, and so has not deleted them.
        QSet<EditId> unapplied;
    };

    /// Of a node that only one side has.
    enum class Fate { Added, Deleted, DeletedButChanged };

    struct Differences {
        QList<Address> byOurs;
        QList<Address> byOther;
        QList<Address> byBoth;
    };

    /// The stamps decide where there is no base, and for the nodes in `doubtful`.
    explicit SideChanges(std::optional<Scene> base, QSet<Key> doubtful = {}, Evidence ours = {},
                         Evidence other = {});

    /// Null where the stamps decide.
    const Scene* baseFor(Key key) const { return m_base && !m_doubtful.contains(key) ? &*m_base : nullptr; }

    /// See AlignKinds.h, which changes the base too.
    void alignKinds(Scene& ours, Scene& other);

    /// Whether that side has made the node use the resource since they parted.
    bool hasPutToUse(Key resource, const Node& user, MergeSide holder) const;

    Fate fateOf(const Node& node, MergeSide holder) const;
    /// Whether that side has made or changed the node, as against holding what the other side once had.
    bool hasTouched(const Node& node, MergeSide holder) const {
        return fateOf(node, holder) != Fate::Deleted;
    }
    bool isPerhapsDeleted(Key key) const {
        return m_ours.perhapsDeleted.contains(key) || m_other.perhapsDeleted.contains(key);
    }
    bool hasTransformed(const Node& node, MergeSide holder) const;
    /// Of two versions of one node that have the same kind.
    Differences compare(const Node& ours, const Node& other) const;

private:
    const Evidence& evidenceOf(MergeSide side) const { return side == MergeSide::Ours ? m_ours : m_other; }
    /// Those of the addresses that the side has changed.
    QSet<Address> changedAmong(const QList<Address>& addresses, const Node& node, MergeSide holder,
                               Stamps Evidence::*stamps) const;

    std::optional<Scene> m_base;
    QSet<Key> m_doubtful;
    Evidence m_ours;
    Evidence m_other;
};

} // namespace diorama
