// The scene's notes as rows, by their names, whose numbers count up as notes are written.
#pragma once

#include "core/edit/Patch.h"
#include "ui/widgets/lists/RowModel.h"

#include <QHash>

namespace diorama {

class NoteModel : public RowModel {
    Q_OBJECT

public:
    explicit NoteModel(const Scene& scene);

    /// Only takes note, and says whether `catchUp` has anything to do.
    bool follow(const Patch& patch);
    void setShowsDone(bool showsDone) { m_showsDone = showsDone; }
    void catchUp();

    const Node& at(int row) const { return *m_rows.at(row); }
    const NodeRef& sharedAt(int row) const { return m_rows.at(row); }
    /// Listed or not.
    const QHash<Key, NodeRef>& all() const { return m_notes; }
    /// Of all notes, listed or not.
    qsizetype openCount() const { return m_notes.size() - m_doneCount; }
    qsizetype doneCount() const { return m_doneCount; }

    RowId idAt(int row) const override { return {quint64(at(row).key), 0}; }
    int rowOfId(RowId id) const override;
    QString textAt(int row) const override { return at(row).get<QString>(Field::Text).simplified(); }

private:
    QHash<Key, NodeRef> m_notes;
    QList<NodeRef> m_rows;
    qsizetype m_doneCount = 0;
    bool m_showsDone = true;
};

} // namespace diorama
