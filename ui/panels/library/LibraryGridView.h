// Shows a LibraryListModel as a grid of thumbnails that fills its width. A table, because that costs the same
// for any number of models, where a list of icons lays them all out.
#pragma once

#include "ui/panels/library/LibraryListModel.h"

#include <QTableView>

namespace diorama {

class LibraryGridView : public QTableView {
    Q_OBJECT

public:
    explicit LibraryGridView(LibraryListModel& shelf);

    /// The one under the keyboard's cursor, or else the first. Null while it is being read.
    const Tile* currentTile() const;
    /// Marks the model that is being stamped; an empty path marks none.
    void setPicked(const QString& path);
    const QString& picked() const { return m_picked; }

signals:
    /// By a click or Space.
    void stampRequested(const diorama::LibraryEntry& entry);
    /// By Enter.
    void addRequested(const diorama::LibraryEntry& entry);
    void menuRequested(const diorama::LibraryEntry& entry, QPoint globalPosition);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void paintTile(QPainter& painter, const QModelIndex& index) const;
    void followSearch();
    void placeCursor();

    LibraryListModel& m_list;
    QString m_picked;
    QString m_words;
    /// The cursor stays on its model while others are indexed around it.
    std::optional<LibraryEntryId> m_cursor;
    bool m_showsCursor = false;
    std::optional<Tile> m_pressed;
    QPoint m_pressedAt;
    std::optional<QPoint> m_pointer;
};

} // namespace diorama
