#include "ui/widgets/lists/RowList.h"

#include "ui/widgets/fields/TextField.h"
#include "ui/widgets/lists/RowPainter.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace diorama {
namespace {

bool isPartOfTyping(const QKeyEvent& key) {
    return key.key() == Qt::Key_Shift || key.key() == Qt::Key_AltGr ||
           (!key.text().isEmpty() && !key.modifiers().testFlag(Qt::ControlModifier));
}

} // namespace

RowList::RowList(const QString& title, QWidget* parent) : QTableView(parent) {
    setAccessibleName(title);
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setAutoScroll(false);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(std::max(24, fontMetrics().height() + 8));
}

void RowList::setRows(RowModel& rows) {
    m_rows = &rows;
    setModel(&rows);
    connect(&rows, &RowModel::aboutToReflow, this, &RowList::notePlace);
    connect(&rows, &RowModel::reflowed, this, &RowList::restorePlace);
}

QRect RowList::rowRect(int row) const {
    return {0, rowViewportPosition(row), viewport()->width(), verticalHeader()->defaultSectionSize()};
}

void RowList::showRow(int row) {
    placeCursor(row);
    scrollTo(currentIndex());
}

void RowList::placeCursor(int row) {
    selectionModel()->setCurrentIndex(m_rows->index(row), QItemSelectionModel::NoUpdate);
}

bool RowList::isEnter(const QKeyEvent& key) {
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

int RowList::iconAt(int x) const {
    return (viewport()->width() - RowPainter::margin - x) / RowPainter::iconCell;
}

bool RowList::takesKey(const QKeyEvent& key) const {
    return rowLedTo(key.key()) || isEnter(key);
}

std::optional<int> RowList::rowLedTo(int key) const {
    const int page = std::max(1, viewport()->height() / verticalHeader()->defaultSectionSize() - 1);
    switch (key) {
    case Qt::Key_Up:
        return cursorRow() - 1;
    case Qt::Key_Down:
        return cursorRow() + 1;
    case Qt::Key_PageUp:
        return cursorRow() - page;
    case Qt::Key_PageDown:
        return cursorRow() + page;
    case Qt::Key_Home:
        return 0;
    case Qt::Key_End:
        return m_rows->rowCount();
    default:
        return {};
    }
}

bool RowList::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (takesKey(key) || (m_dropsTyping && isPartOfTyping(key))) {
            event->accept();
            return true;
        }
    }
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        m_isKeyboardInUse = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason ||
                            reason == Qt::ShortcutFocusReason;
        m_dropsTyping = false;
        viewport()->update();
    }
    return QTableView::event(event);
}

bool RowList::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::MouseMove) {
        m_pointer = static_cast<QMouseEvent*>(event)->pos();
        viewport()->update();
    } else if (event->type() == QEvent::Leave) {
        m_pointer.reset();
        viewport()->update();
    }
    return QTableView::viewportEvent(event);
}

void RowList::keyPressEvent(QKeyEvent* event) {
    if (std::exchange(m_dropsTyping, false) && isPartOfTyping(*event)) {
        m_dropsTyping = !isEnter(*event) && event->key() != Qt::Key_Escape;
        return;
    }
    if (isTyping() || !takesKey(*event) || m_rows->rowCount() == 0) {
        event->ignore();
        return;
    }
    m_isKeyboardInUse = true;
    if (const auto row = rowLedTo(event->key()); row && !event->modifiers().testFlag(Qt::AltModifier)) {
        goTo(std::clamp(*row, 0, m_rows->rowCount() - 1), event->modifiers());
    } else if (cursorRow() >= 0) {
        actOnKey(*event, cursorRow());
    }
    viewport()->update();
}

void RowList::mousePressEvent(QMouseEvent* event) {
    m_isKeyboardInUse = m_dropsTyping = false;
    if (event->button() == Qt::LeftButton) {
        press(rowAt(event->pos().y()), *event);
    }
}

void RowList::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() == QContextMenuEvent::Mouse) {
        openMenu(rowAt(event->pos().y()), event->globalPos());
    } else {
        scrollTo(currentIndex());
        openMenu(cursorRow(), viewport()->mapToGlobal(rowRect(cursorRow()).center()));
    }
}

std::pair<int, int> RowList::rowsInSight() const {
    const int last = rowAt(viewport()->height() - 1);
    return {std::max(0, rowAt(0)), last < 0 ? m_rows->rowCount() : last + 1};
}

void RowList::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const auto [first, end] = rowsInSight();
    for (int row = first; row < end; ++row) {
        RowPainter rowPainter(painter, rowRect(row), palette());
        if (row == hoveredRow()) {
            rowPainter.fill(QPalette::AlternateBase);
        }
        paintRow(rowPainter, row);
        if (row == cursorRow() && hasFocus() && m_isKeyboardInUse) {
            rowPainter.outline();
        }
    }
    if (end == 0) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect().adjusted(16, 14, -16, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                         emptyText());
    }
}

void RowList::notePlace() {
    m_anchors.clear();
    // A list that is scrolled to its top stays there, and shows what is new.
    const auto [first, end] = verticalScrollBar()->value() > 0 ? rowsInSight() : std::pair(0, 0);
    for (int row = first; row < end; ++row) {
        m_anchors.append({m_rows->idAt(row), rowViewportPosition(row)});
    }
    m_cursor = cursorRow() < 0 ? std::nullopt : std::optional(m_rows->idAt(cursorRow()));
}

void RowList::restorePlace() {
    updateGeometries();
    // The middle one of the shifts, so that the view does not follow one row that was moved far away.
    QList<int> scrolls;
    for (const auto& [id, top] : std::as_const(m_anchors)) {
        if (const int row = m_rows->rowOfId(id); row >= 0) {
            scrolls.append(row * verticalHeader()->defaultSectionSize() - top);
        }
    }
    if (!scrolls.isEmpty()) {
        std::ranges::sort(scrolls);
        verticalScrollBar()->setValue(scrolls[scrolls.size() / 2]);
    }
    if (const int row = m_cursor ? m_rows->rowOfId(*m_cursor) : -1; row >= 0) {
        placeCursor(row);
    }
    if (m_field && m_rows->rowOfId(m_typedRow) < 0) {
        stopTyping(true);
    }
    placeField();
    viewport()->update();
}

void RowList::updateGeometries() {
    QTableView::updateGeometries();
    placeField();
}

void RowList::startTyping(int row, Typing typing) {
    stopTyping(false);
    showRow(row);
    m_typing = std::move(typing);
    m_typedRow = m_rows->idAt(row);
    m_field = new TextField(m_typing.accept, viewport());
    m_field->present(m_typing.text);
    m_field->setPlaceholderText(m_typing.placeholder);
    connect(m_field, &TextField::finished, this, [this] { stopTyping(false); });
    placeField();
    m_field->show();
    m_field->setFocus();
}

void RowList::placeField() {
    if (m_field) {
        const QRect row = rowRect(m_rows->rowOfId(m_typedRow));
        m_field->setGeometry(row.adjusted(m_typing.left, 0, 2 - RowPainter::margin, 0));
    }
}

void RowList::stopTyping(bool isRowGone) {
    if (TextField* field = std::exchange(m_field, nullptr)) {
        field->abandon();
        if (field->hasFocus()) {
            setFocus();
            m_dropsTyping = isRowGone;
        }
        field->hide();
        field->deleteLater();
        m_typing.closed(isRowGone);
    }
}

} // namespace diorama
