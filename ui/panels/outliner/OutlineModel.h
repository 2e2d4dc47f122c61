// The outliner's rows: the scene, which of its nodes are open, and what a search has found.
#pragma once

#include "core/edit/Patch.h"
#include "ui/panels/outliner/NodeQuery.h"
#include "ui/panels/outliner/OutlineRows.h"
#include "ui/widgets/lists/RowModel.h"

namespace diorama {

class OutlineModel : public RowModel {
    Q_OBJECT

public:
    /// Notes a change, which the rows show after the next `catchUp`.
    void follow(const Scene& scene, const Patch& patch);
    void catchUp();
    /// Only what lies under it has rows.
    void setRoot(Key root);

    void search(const NodeQuery& query);
    bool isSearching() const { return !m_query.isEmpty(); }
    bool isFound(Key key) const { return m_found.contains(key); }
    /// In the order of their rows.
    QList<Key> found() const;

    void setOpen(const QList<Key>& keys, bool isOpen);
    void closeAll();
    /// Opens all that lie above it.
    void reveal(Key key);
    /// This node keeps a row wherever it is moved, and whatever it is called. `noKey` for none.
    void pin(Key key);

    const OutlineRows& rows() const { return m_rows; }
    Key keyAt(int row) const { return m_rows.at(row).key; }
    bool showsChildrenAt(int row) const;
    /// As it is now, or else as it was when its row was made.
    const Node& nodeAt(int row) const;

    RowId idAt(int row) const override { return {quint64(keyAt(row)), 0}; }
    int rowOfId(RowId id) const override { return m_rows.rowOf(Key{id.first}); }
    QString textAt(int row) const override { return displayName(nodeAt(row)); }
    QString toolTipAt(int row) const override;

private:
    void consider(const Node& node);
    void considerAround(const Change& change);
    bool openAbove(Key key);
    void rebuild();

    Scene m_scene;
    Key m_root = noKey;
    OutlineRows m_rows;
    bool m_areRowsStale = false;
    /// Deleted nodes stay in it, so that they are open again after an undo or a rejoin.
    QSet<Key> m_open;
    Key m_pinned = noKey;
    NodeQuery m_query;
    /// Each with its parent.
    QHash<Key, Key> m_found;
};

} // namespace diorama
