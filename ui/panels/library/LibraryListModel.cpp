#include "ui/panels/library/LibraryListModel.h"

#include "core/library/election/Claim.h"
#include "ui/panels/library/LibraryWords.h"
#include "ui/widgets/PlainText.h"

namespace diorama {

LibraryListModel::LibraryListModel() {
    m_ordering.setSingleShot(true);
    connect(&m_ordering, &QTimer::timeout, this, &LibraryListModel::order);
}

void LibraryListModel::search(const QString& words) {
    m_words = words;
    m_isSearchDue = true;
    order();
}

void LibraryListModel::refresh() {
    ++m_age;
    search(m_words);
}

void LibraryListModel::setShape(int columns, int inSight) {
    constexpr int screensHeld = 5;
    m_tiles.setMaxCost(std::max(inSight * screensHeld, 100));
    if (columns != m_columns) {
        beginResetModel();
        m_columns = columns;
        m_rows = (count() + columns - 1) / columns;
        endResetModel();
    }
}

QModelIndex LibraryListModel::indexAt(int position) const {
    return position >= 0 && position < count() ? index(position / m_columns, position % m_columns)
                                               : QModelIndex();
}

std::optional<LibraryEntryId> LibraryListModel::idAt(const QModelIndex& index) const {
    const int position = index.row() * m_columns + index.column();
    return index.isValid() && position < count() ? std::optional(m_ids[position]) : std::nullopt;
}

const Tile* LibraryListModel::tile(const QModelIndex& index) const {
    const auto id = idAt(index);
    const Tile* tile = id ? m_tiles.object(*id) : nullptr;
    // A screen reader may ask for them all.
    if (id && (!tile || tile->age != m_age) && m_wanted.size() < m_tiles.maxCost()) {
        m_wanted.insert(*id);
        m_ordering.start();
    }
    return tile && !tile->entry.path.isEmpty() ? tile : nullptr;
}

QVariant LibraryListModel::data(const QModelIndex& index, int role) const {
    const bool isName = role == Qt::DisplayRole || role == Qt::AccessibleTextRole;
    const bool isDescription = role == Qt::ToolTipRole || role == Qt::AccessibleDescriptionRole;
    const Tile* shown = isName || isDescription ? tile(index) : nullptr;
    if (!shown) {
        return {};
    }
    const QString text = isName ? shown->entry.name() : LibraryWords::describe(shown->entry);
    return role == Qt::ToolTipRole ? plainToolTip(text) : text;
}

Qt::ItemFlags LibraryListModel::flags(const QModelIndex& index) const {
    return idAt(index) ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled : Qt::NoItemFlags;
}

LibraryListModel::Delivery LibraryListModel::fetch(const Order& order) {
    Delivery delivery;
    for (LibraryEntryId id : order.ids) {
        delivery.tiles[id].age = order.age;
    }
    const auto read = [&](const IndexReader& index) {
        delivery.matches = order.words ? index.find(*order.words) : QList<LibraryEntryId>();
        for (const auto& [id, tile] : delivery.tiles.asKeyValueRange()) {
            tile.entry = index.entry(id).value_or(LibraryEntry());
            tile.picture = QImage::fromData(std::exchange(tile.entry.findings.thumbnail, {}), "PNG")
                               .convertToFormat(QImage::Format_ARGB32_Premultiplied);
        }
    };
    if (const Result<QString> library = indexFolder()) {
        delivery.fault = readIndex(*library, read);
    }
    return delivery;
}

void LibraryListModel::order() {
    if (m_isFetching || (!m_isSearchDue && m_wanted.isEmpty())) {
        return;
    }
    m_isFetching = true;
    m_isSearching = std::exchange(m_isSearchDue, false);
    // A search goes alone, and so comes back sooner.
    const Order order = m_isSearching ? Order{m_words} : Order{{}, std::exchange(m_wanted, {}), m_age};
    m_fetcher.run([order] { return fetch(order); },
                  [this, order](const Delivery& delivery) { take(order, delivery); });
}

void LibraryListModel::take(const Order& order, const Delivery& delivery) {
    m_isFetching = m_isSearching = false;
    for (const auto& [id, tile] : delivery.tiles.asKeyValueRange()) {
        m_tiles.insert(id, new Tile(tile));
    }
    // The view asks again for what is still in sight.
    m_wanted.clear();
    if (order.words) {
        m_hasSearched = true;
        m_shownWords = *order.words;
        if (!delivery.fault || delivery.fault->kind != IndexFault::Kind::Busy) {
            setIds(delivery.matches);
        }
        emit found();
    }
    if (m_rows > 0) {
        emit dataChanged(index(0, 0), index(m_rows - 1, m_columns - 1));
    }
    const bool isDamaged = delivery.fault && delivery.fault->kind == IndexFault::Kind::Damaged;
    if (!std::exchange(m_isDamaged, isDamaged) && isDamaged) {
        emit foundDamage();
    }
    this->order();
}

// Rows come and go only at the end, so the view stays where it is scrolled to.
void LibraryListModel::setIds(QList<LibraryEntryId> ids) {
    m_ids = std::move(ids);
    const int rows = (count() + m_columns - 1) / m_columns;
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    } else if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }
}

} // namespace diorama
