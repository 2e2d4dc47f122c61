#include "ui/panels/library/LibraryGridView.h"

#include "ui/widgets/theme/Icons.h"
#include "ui/widgets/theme/Theme.h"

#include <QApplication>
#include <QDrag>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QUrl>

namespace diorama {
namespace {

constexpr int narrowestTile = 76;
constexpr int tileGap = 3;

bool isTileKey(const QKeyEvent& key) {
    return (key.key() == Qt::Key_Space || key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) &&
           !key.modifiers().testFlag(Qt::ControlModifier);
}

} // namespace

LibraryGridView::LibraryGridView(LibraryListModel& shelf) : m_list(shelf) {
    setModel(&shelf);
    setAccessibleName(tr("Models"));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setSectionResizeMode(QHeaderView::Fixed);
    }
    setViewportMargins(8 - tileGap, 0, 0, 0);
    connect(&shelf, &LibraryListModel::found, this, &LibraryGridView::followSearch);
}

const Tile* LibraryGridView::currentTile() const {
    return m_list.tile(m_list.idAt(currentIndex()) ? currentIndex() : m_list.indexAt(0));
}

void LibraryGridView::setPicked(const QString& path) {
    m_picked = path;
    viewport()->update();
}

void LibraryGridView::followSearch() {
    if (std::exchange(m_words, m_list.words()) != m_list.words()) {
        m_cursor.reset();
        m_showsCursor = !m_words.isEmpty();
        scrollToTop();
    }
    placeCursor();
}

void LibraryGridView::placeCursor() {
    const QModelIndex kept = m_cursor ? m_list.indexOf(*m_cursor) : QModelIndex();
    setAutoScroll(false);
    setCurrentIndex(kept.isValid() ? kept : m_list.indexAt(0));
    setAutoScroll(true);
}

void LibraryGridView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    viewport()->update();
}

bool LibraryGridView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && isTileKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QTableView::event(event);
}

bool LibraryGridView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        m_pointer.reset();
        viewport()->update();
    }
    return QTableView::viewportEvent(event);
}

void LibraryGridView::resizeEvent(QResizeEvent* event) {
    // The same with a scroll bar as without, so that nothing moves when one comes.
    const int room = width() - viewportMargins().left() - verticalScrollBar()->sizeHint().width();
    const int columns = std::max(room / narrowestTile, 1);
    const int cell = std::max(room / columns, 1);
    const int row = cell + 2 * fontMetrics().height();
    const int top = std::max(rowAt(0), 0) * m_list.columnCount();
    const bool isReflowed = columns != m_list.columnCount() || row != verticalHeader()->defaultSectionSize();
    m_list.setShape(columns, columns * (height() / row + 2));
    if (cell != horizontalHeader()->defaultSectionSize() || isReflowed) {
        horizontalHeader()->setDefaultSectionSize(cell);
        verticalHeader()->setDefaultSectionSize(row);
    }
    QTableView::resizeEvent(event);
    if (isReflowed) {
        placeCursor();
        verticalScrollBar()->setValue(top / columns * row);
    }
}

void LibraryGridView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    painter.setFont(small);
    const int columns = m_list.columnCount();
    const int first = std::max(rowAt(0), 0) * columns;
    const int inSight = (viewport()->height() / verticalHeader()->defaultSectionSize() + 2) * columns;
    for (int position = first; position < std::min(first + inSight, m_list.count()); ++position) {
        paintTile(painter, m_list.indexAt(position));
    }
    // A screen each way is read ahead.
    for (int position = first - inSight; position < first + 2 * inSight; ++position) {
        m_list.tile(m_list.indexAt(position));
    }
}

void LibraryGridView::paintTile(QPainter& painter, const QModelIndex& index) const {
    const Tile* tile = m_list.tile(index);
    const QRect cell = visualRect(index).adjusted(tileGap, tileGap, -tileGap, -tileGap);
    const QRect frame(cell.topLeft(), QSize(cell.width(), cell.width()));
    const bool isPicked = tile && tile->entry.path == m_picked;
    const bool isHovered = m_pointer && cell.contains(*m_pointer);
    const bool isOutlined = isPicked || (m_showsCursor && index == currentIndex());
    painter.setPen(isOutlined ? QPen(palette().link(), isPicked ? 2 : 1) : QPen(Qt::NoPen));
    painter.setBrush(isPicked ? palette().highlight() : isHovered ? palette().mid() : palette().midlight());
    painter.drawRoundedRect(QRectF(frame).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    if (!tile) {
        return;
    }
    painter.setOpacity(tile->entry.isAway ? 0.35 : 1);
    if (tile->picture.isNull()) {
        const int inset = (frame.width() - 26) / 2;
        (tile->entry.findings.error.isEmpty() ? icon("mesh") : icon("warning", warningColor))
            .paint(&painter, frame.adjusted(inset, inset, -inset, -inset));
    } else {
        painter.drawImage(frame.adjusted(4, 4, -4, -4), tile->picture);
    }
    // On two lines, since the names in a kit often differ only at their ends.
    const QFontMetrics metrics = painter.fontMetrics();
    const QString name = tile->entry.name().simplified();
    qsizetype split = name.size();
    if (metrics.horizontalAdvance(name) > cell.width()) {
        split = metrics.elidedText(name, Qt::ElideRight, cell.width() + metrics.horizontalAdvance(u'…') / 2)
                    .size() -
                1;
        const QStringView head = QStringView(name).first(std::max<qsizetype>(split, 0));
        const qsizetype gap =
            std::max({head.lastIndexOf(u' '), head.lastIndexOf(u'-'), head.lastIndexOf(u'_')});
        split = gap > 1 ? gap + 1 : head.size();
    }
    const QString rest = metrics.elidedText(name.sliced(split), Qt::ElideMiddle, cell.width());
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(cell.adjusted(-tileGap, frame.height() + 3, tileGap, tileGap), Qt::AlignHCenter,
                     name.first(split).trimmed() + u'\n' + rest);
    painter.setOpacity(1);
}

void LibraryGridView::keyPressEvent(QKeyEvent* event) {
    if (!isTileKey(*event)) {
        const QModelIndex before = currentIndex();
        QTableView::keyPressEvent(event);
        m_showsCursor |= currentIndex() != before;
        m_cursor = m_list.idAt(currentIndex());
    } else if (const Tile* tile = currentTile()) {
        const LibraryEntry entry = tile->entry;
        event->key() == Qt::Key_Space ? emit stampRequested(entry) : emit addRequested(entry);
    }
}

void LibraryGridView::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    const Tile* tile = m_list.tile(index);
    m_pressed = tile && event->button() == Qt::LeftButton ? std::optional(*tile) : std::nullopt;
    m_pressedAt = event->pos();
    m_cursor = m_list.idAt(index);
    m_showsCursor = false;
    placeCursor();
}

void LibraryGridView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    // Its first click has picked the model, and a second would put it down again.
}

void LibraryGridView::mouseMoveEvent(QMouseEvent* event) {
    m_pointer = event->pos();
    viewport()->update();
    if (!m_pressed || (event->pos() - m_pressedAt).manhattanLength() < QApplication::startDragDistance()) {
        return;
    }
    // As a file, so that any of Diorama's windows takes it, and other programs too.
    const Tile tile = *std::exchange(m_pressed, {});
    auto* file = new QMimeData;
    file->setUrls({QUrl::fromLocalFile(tile.entry.path)});
    auto* drag = new QDrag(this);
    drag->setMimeData(file);
    if (!tile.picture.isNull()) {
        constexpr int side = 64;
        QImage picture =
            tile.picture.scaledToWidth(qRound(side * devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        drag->setPixmap(QPixmap::fromImage(picture));
        drag->setHotSpot({side / 2, side * 3 / 4});
    }
    drag->exec(Qt::CopyAction);
    m_pointer.reset();
    viewport()->update();
}

void LibraryGridView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const std::optional<Tile> tile = std::exchange(m_pressed, {})) {
        emit stampRequested(tile->entry);
    }
}

void LibraryGridView::contextMenuEvent(QContextMenuEvent* event) {
    const bool isByMouse = event->reason() == QContextMenuEvent::Mouse;
    if (const Tile* tile = isByMouse ? m_list.tile(indexAt(event->pos())) : currentTile()) {
        emit menuRequested(tile->entry, event->globalPos());
    }
}

} // namespace diorama
