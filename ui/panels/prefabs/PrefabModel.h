// The scene's prefabs as rows, by their names.
#pragma once

#include "core/scene/Scene.h"
#include "ui/widgets/Query.h"
#include "ui/widgets/lists/RowModel.h"

namespace diorama {

class PrefabModel : public RowModel {
    Q_OBJECT

public:
    /// Its cost follows the number of resources, and not the size of the scene.
    void show(const Scene& shown, const Query& query);

    const Node& at(int row) const { return *m_rows.at(row); }

    RowId idAt(int row) const override { return {quint64(at(row).key), 0}; }
    int rowOfId(RowId id) const override;
    QString textAt(int row) const override { return displayName(at(row)); }
    QString toolTipAt(int row) const override;

private:
    QList<NodeRef> m_rows;
};

} // namespace diorama
