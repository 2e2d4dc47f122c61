// All in which one instance differs from its prefab: overrides, removed parts and added children.
#pragma once

#include "core/authoring/prefabs/OverrideCommands.h"
#include "ui/widgets/lists/RowList.h"

namespace diorama {

class Workspace;

class OverrideModel : public RowModel {
    Q_OBJECT

public:
    /// Either an override or a child.
    struct Row {
        std::optional<ListedOverride> listed;
        NodeRef child;

        bool canBeApplied() const {
            return child ? !child->has(Field::Anchor) : listed->original.has_value();
        }
    };

    /// No rows, unless the node is an instance.
    void show(const Evaluator& draft, Key instance);

    const Row& at(int row) const { return m_rows.at(row); }
    /// `Bulb`, and `Colour`.
    QString subjectAt(int row) const;
    QString changeAt(int row) const;
    /// Of a row that is an override.
    QString valueAt(int row) const;

    RowId idAt(int row) const override;
    int rowOfId(RowId id) const override;
    QString textAt(int row) const override { return tr("%1: %2").arg(subjectAt(row), changeAt(row)); }
    QString toolTipAt(int row) const override;

private:
    Scene m_shown;
    QList<Row> m_rows;
};

class OverrideList : public RowList {
    Q_OBJECT

public:
    explicit OverrideList(Workspace& workspace);

    /// Returns the number of rows. It is as high as they need, up to a limit.
    int follow(Key instance);

protected:
    void paintRow(RowPainter& painter, int row) const override;
    bool takesKey(const QKeyEvent& key) const override;
    void actOnKey(const QKeyEvent& key, int row) override;
    void press(int row, const QMouseEvent& event) override;
    void openMenu(int row, QPoint onScreen) override;

private:
    void select(const OverrideModel::Row& row);
    void revert(const OverrideModel::Row& row);
    void apply(const OverrideModel::Row& row);

    Workspace& m_workspace;
    OverrideModel m_model;
};

} // namespace diorama
