// The models that a search finds, in rows of tiles. It holds their ids, and no more tiles than a few screens
// show. The index is read on another thread, so a tile may come a frame after it is asked for.
#pragma once

#include "core/base/JobRunner.h"
#include "core/library/index/IndexReader.h"

#include <QAbstractTableModel>
#include <QCache>
#include <QImage>
#include <QSet>
#include <QTimer>

namespace diorama {

struct Tile {
    /// Its path is empty if the model has left the index.
    LibraryEntry entry;
    QImage picture;
    /// The number of refreshes before it was read.
    qint64 age = 0;
};

class LibraryListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    LibraryListModel();

    void search(const QString& words);
    const QString& words() const { return m_shownWords; }
    /// The index has changed.
    void refresh();
    /// Whether what is shown is the result of the latest search.
    bool isSettled() const { return m_hasSearched && !m_isSearchDue && !m_isSearching; }

    /// `inSight` is the number of tiles that the view has room for.
    void setShape(int columns, int inSight);
    int count() const { return int(m_ids.size()); }
    QModelIndex indexAt(int position) const;
    /// Null for the cells that fill the last row.
    std::optional<LibraryEntryId> idAt(const QModelIndex& index) const;
    QModelIndex indexOf(LibraryEntryId id) const { return indexAt(int(m_ids.indexOf(id))); }

    /// Null until it has been read, which this asks for. Valid until the event loop runs.
    const Tile* tile(const QModelIndex& index) const;
    qsizetype tilesHeld() const { return m_tiles.size(); }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : m_columns;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    void found();
    void foundDamage();

private:
    struct Order {
        std::optional<QString> words;
        QSet<LibraryEntryId> ids;
        qint64 age = 0;
    };

    struct Delivery {
        QList<LibraryEntryId> matches;
        QHash<LibraryEntryId, Tile> tiles;
        std::optional<IndexFault> fault;
    };

    static Delivery fetch(const Order& order);
    void order();
    void take(const Order& order, const Delivery& delivery);
    void setIds(QList<LibraryEntryId> ids);

    QString m_words;
    QString m_shownWords;
    QList<LibraryEntryId> m_ids;
    int m_rows = 0;
    int m_columns = 1;
    QCache<LibraryEntryId, Tile> m_tiles;
    qint64 m_age = 0;
    mutable QSet<LibraryEntryId> m_wanted;
    mutable QTimer m_ordering;
    bool m_hasSearched = false;
    bool m_isSearchDue = false;
    bool m_isSearching = false;
    bool m_isFetching = false;
    bool m_isDamaged = false;
    JobRunner m_fetcher;
};

} // namespace diorama
