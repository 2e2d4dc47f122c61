// The scene's types as rows, by their names.
#pragma once

#include "core/scene/Scene.h"
#include "ui/widgets/Query.h"
#include "ui/widgets/lists/RowModel.h"

namespace diorama {

class TypeListModel : public RowModel {
    Q_OBJECT

public:
    void show(const Scene& shown, const Query& query);

    const Node& at(int row) const { return *m_rows.at(row); }
    /// How many objects have the type.
    int countAt(int row) const;

    RowId idAt(int row) const override { return {quint64(at(row).key), 0}; }
    int rowOfId(RowId id) const override;
    QString textAt(int row) const override { return displayName(at(row)); }
    QString toolTipAt(int row) const override;

private:
    QList<NodeRef> m_rows;
    QList<qsizetype> m_counts;
};

} // namespace diorama
