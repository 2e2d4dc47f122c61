// A flat list whose rows are worked out when they are asked for. Trees are shown through it too: QTreeView
// and QItemSelectionModel visit every row on each change, which a scene of 100,000 nodes cannot afford.
#pragma once

#include <QAbstractListModel>

#include <functional>

namespace diorama {

/// Names what a row shows, wherever it moves to.
using RowId = std::pair<quint64, quint64>;

class RowModel : public QAbstractListModel {
    Q_OBJECT

public:
    int rowCount(const QModelIndex& parent = {}) const final { return parent.isValid() ? 0 : m_announced; }
    QVariant data(const QModelIndex& index, int role) const final;

    virtual RowId idAt(int row) const = 0;
    /// -1 if no row shows it.
    virtual int rowOfId(RowId id) const = 0;

    /// Both are plain text.
    virtual QString textAt(int row) const = 0;
    virtual QString toolTipAt(int row) const { return textAt(row); }

signals:
    void aboutToReflow();
    void reflowed();

protected:
    /// `rebuild` may change any row, and returns their number. Qt is told only that rows came or went at the
    /// end and that all have new data, which takes no time; views find their place again by RowId.
    void reflow(const std::function<qsizetype()>& rebuild);

private:
    int m_announced = 0;
    int m_held = 0;
};

} // namespace diorama
