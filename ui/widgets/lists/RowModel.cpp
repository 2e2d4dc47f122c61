#include "ui/widgets/lists/RowModel.h"

#include "ui/widgets/PlainText.h"

namespace diorama {

QVariant RowModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || index.row() >= m_held) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return textAt(index.row());
    case Qt::ToolTipRole:
        return plainToolTip(toolTipAt(index.row()));
    default:
        return {};
    }
}

void RowModel::reflow(const std::function<qsizetype()>& rebuild) {
    emit aboutToReflow();
    m_held = int(rebuild());
    if (m_held > m_announced) {
        beginInsertRows({}, m_announced, m_held - 1);
        m_announced = m_held;
        endInsertRows();
    } else if (m_held < m_announced) {
        beginRemoveRows({}, m_held, m_announced - 1);
        m_announced = m_held;
        endRemoveRows();
    }
    if (m_held > 0) {
        emit dataChanged(index(0), index(m_held - 1));
    }
    emit reflowed();
}

} // namespace diorama
