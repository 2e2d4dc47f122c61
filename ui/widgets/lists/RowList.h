// The view of a RowModel. It keeps its scroll, its cursor and a name being typed with the things that they
// were on, however the rows change. QTableView is the base because it alone lays out no row that is out of
// sight.
#pragma once

#include "core/base/Result.h"
#include "ui/widgets/lists/RowModel.h"

#include <QTableView>

#include <optional>

namespace diorama {

class RowPainter;
class TextField;

class RowList : public QTableView {
    Q_OBJECT

public:
    /// Both are -1 for none.
    int cursorRow() const { return currentIndex().row(); }
    int hoveredRow() const { return m_pointer ? rowAt(m_pointer->y()) : -1; }

    QRect rowRect(int row) const;
    /// Moves the cursor there, and scrolls to it.
    void showRow(int row);

protected:
    RowList(const QString& title, QWidget* parent);
    void setRows(RowModel& rows);

    virtual void paintRow(RowPainter& painter, int row) const = 0;
    /// Stands in for the rows while there are none.
    virtual QString emptyText() const { return {}; }
    /// The keyboard has led to the row.
    virtual void goTo(int row, Qt::KeyboardModifiers /*modifiers*/) { showRow(row); }
    /// Whether the list takes this key before the window's shortcuts do.
    virtual bool takesKey(const QKeyEvent& key) const;
    /// Any key that it takes, other than those that lead up and down.
    virtual void actOnKey(const QKeyEvent& key, int row) = 0;
    virtual void press(int row, const QMouseEvent& event) = 0;
    virtual void openMenu(int /*row*/, QPoint /*onScreen*/) {}

    static bool isEnter(const QKeyEvent& key);
    /// Which of the icons at the right end of a row, counted from that end, is at `x`.
    int iconAt(int x) const;
    void placeCursor(int row);
    /// The first, and the one after the last.
    std::pair<int, int> rowsInSight() const;
    bool isTyping() const { return m_field != nullptr; }

    struct Typing {
        QString text;
        QString placeholder;
        /// Where the field begins within its row.
        int left = 0;
        std::function<Result<>(const QString&)> accept;
        /// Called when the field closes, with whether that is because its row has gone.
        std::function<void(bool)> closed;
    };
    void startTyping(int row, Typing typing);

    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* /*event*/) override {}
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void contextMenuEvent(QContextMenuEvent* event) override;
    void updateGeometries() override;

private:
    std::optional<int> rowLedTo(int key) const;
    void notePlace();
    void restorePlace();
    void placeField();
    void stopTyping(bool isRowGone);

    RowModel* m_rows = nullptr;
    std::optional<QPoint> m_pointer;
    /// The cursor is drawn only for those who steer it.
    bool m_isKeyboardInUse = false;

    /// The rows in sight with their distances from the top, and the cursor, while the rows change.
    QList<std::pair<RowId, int>> m_anchors;
    std::optional<RowId> m_cursor;

    TextField* m_field = nullptr;
    Typing m_typing;
    RowId m_typedRow;
    /// The row went while its name was being typed. The rest of that name must not run shortcuts.
    bool m_dropsTyping = false;
};

} // namespace diorama
