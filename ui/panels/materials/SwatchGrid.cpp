#include "ui/panels/materials/SwatchGrid.h"

#include "ui/panels/materials/MaterialListModel.h"
#include "ui/widgets/Throttle.h"
#include "ui/widgets/fields/TextField.h"

#include <QAbstractItemDelegate>
#include <QApplication>
#include <QDrag>
#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>

namespace diorama {
namespace {

constexpr int narrowestSwatchTile = 74;
constexpr int swatchSide = 48;
constexpr int swatchPadding = 5;

QKeyCombination withoutKeypad(const QKeyEvent& event) {
    return QKeyCombination(event.modifiers() & ~Qt::KeypadModifier, Qt::Key(event.key()));
}

} // namespace

class SwatchGrid::TilePainter : public QAbstractItemDelegate {
public:
    explicit TilePainter(SwatchGrid& grid) : QAbstractItemDelegate(&grid), m_grid(grid) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return m_grid.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Key key = m_grid.m_list.keyAt(index);
        const QPalette& palette = m_grid.palette();
        const QRect tile = option.rect.adjusted(1, 1, -1, -1);
        painter->setRenderHint(QPainter::Antialiasing);
        if (const bool isCurrent = key == m_grid.m_current;
            isCurrent || option.state & QStyle::State_MouseOver) {
            painter->setPen(isCurrent && m_grid.hasFocus() ? QPen(palette.link(), 1) : QPen(Qt::NoPen));
            painter->setBrush(isCurrent ? palette.highlight() : palette.midlight());
            painter->drawRoundedRect(QRectF(tile).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        }
        painter->drawPixmap(tile.center().x() - swatchSide / 2 + 1, tile.top() + swatchPadding,
                            m_grid.m_list.swatch(key, swatchSide, m_grid.devicePixelRatioF()));
        QFont small = m_grid.font();
        small.setPointSizeF(small.pointSizeF() * 0.88);
        painter->setFont(small);
        const QFontMetrics metrics = painter->fontMetrics();
        QRect line(tile.left(), tile.top() + swatchSide + swatchPadding + 2, tile.width(), metrics.height());
        const auto write = [&](const QString& text, QPalette::ColorRole role) {
            painter->setPen(palette.color(role));
            painter->drawText(line, Qt::AlignCenter,
                              metrics.elidedText(text, Qt::ElideMiddle, line.width() - 2));
            line.translate(0, line.height());
        };
        write(index.data().toString().simplified(), QPalette::Text);
        write(m_grid.m_captionOf ? m_grid.m_captionOf(key) : QString(), QPalette::PlaceholderText);
    }

private:
    SwatchGrid& m_grid;
};

SwatchGrid::SwatchGrid(Workspace& workspace)
    : m_list(*new MaterialListModel(workspace, this)),
      m_throttle(new Throttle(*this, [this] { catchUp(); })) {
    setModel(&m_list);
    setItemDelegate(new TilePainter(*this));
    setAccessibleName(tr("Materials"));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportMargins(6, 0, 0, 0);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(&m_list, &MaterialListModel::outdated, m_throttle, &Throttle::request);
    m_throttle->request();
}

Key SwatchGrid::current() const {
    return m_list.indexOf(m_current).isValid() && m_list.material(m_current) ? m_current : noKey;
}

void SwatchGrid::setCurrent(Key key) {
    m_current = key;
    catchUp();
    scrollTo(currentIndex());
}

void SwatchGrid::search(const QString& words) {
    m_list.search(words);
    setCurrent(words.isEmpty() ? m_current : m_list.keyAt(m_list.index(0)));
}

void SwatchGrid::catchUp() {
    m_list.refresh();
    setAutoScroll(false);
    setCurrentIndex(m_list.indexOf(m_current));
    setAutoScroll(true);
    placeField();
    viewport()->update();
    emit cursorMoved();
}

void SwatchGrid::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (current.isValid()) {
        m_current = m_list.keyAt(current);
        viewport()->update();
        emit cursorMoved();
    }
}

void SwatchGrid::startRenaming(std::function<void(Key, const QString&)> rename) {
    stopRenaming();
    m_renamed = current();
    if (m_renamed == noKey) {
        return;
    }
    scrollTo(currentIndex());
    m_field = new TextField(
        [rename = std::move(rename), key = m_renamed](const QString& typed) {
            rename(key, typed.trimmed());
            return Result<>();
        },
        viewport());
    m_field->setAccessibleName(tr("Name of the material"));
    m_field->present(m_list.material(m_renamed)->name);
    connect(m_field, &TextField::finished, this, &SwatchGrid::stopRenaming);
    placeField();
    m_field->show();
    m_field->setFocus();
}

void SwatchGrid::placeField() {
    // If its material has gone, it stays where it is, so that the rest of the name runs no shortcuts.
    if (const QRect tile = m_field ? visualRect(m_list.indexOf(m_renamed)) : QRect(); tile.isValid()) {
        const int width = std::min(2 * tile.width(), viewport()->width());
        m_field->setGeometry(std::clamp(tile.center().x() - width / 2, 0, viewport()->width() - width),
                             tile.top() + swatchSide + swatchPadding, width, m_field->sizeHint().height());
    }
}

void SwatchGrid::stopRenaming() {
    if (TextField* field = std::exchange(m_field, nullptr)) {
        field->abandon();
        if (field->hasFocus()) {
            setFocus();
        }
        field->hide();
        field->deleteLater();
    }
}

bool SwatchGrid::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        m_ownKeys.contains(withoutKeypad(*static_cast<QKeyEvent*>(event)))) {
        event->accept();
        return true;
    }
    return QListView::event(event);
}

void SwatchGrid::resizeEvent(QResizeEvent* event) {
    // The same with a scroll bar as without, so that nothing moves when one comes.
    const int room = width() - viewportMargins().left() - verticalScrollBar()->sizeHint().width() - 2;
    const int columns = std::max(room / narrowestSwatchTile, 1);
    const int textHeight = fontMetrics().height() * (m_captionOf ? 2 : 1);
    setGridSize({std::max(room / columns, 1), swatchSide + 2 * swatchPadding + textHeight});
    QListView::resizeEvent(event);
    verticalScrollBar()->setSingleStep(swatchSide / 2);
}

void SwatchGrid::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (m_list.rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("No material has that name."));
    }
}

void SwatchGrid::keyPressEvent(QKeyEvent* event) {
    if (m_ownKeys.contains(withoutKeypad(*event))) {
        emit keyPressed(withoutKeypad(*event));
    } else {
        QListView::keyPressEvent(event);
    }
}

void SwatchGrid::mousePressEvent(QMouseEvent* event) {
    const Key key = m_list.keyAt(indexAt(event->pos()));
    m_pressed = event->button() == Qt::LeftButton ? key : noKey;
    m_pressedAt = event->pos();
    if (key != noKey) {
        m_current = key;
        catchUp();
    }
}

void SwatchGrid::mouseMoveEvent(QMouseEvent* event) {
    if (m_pressed == noKey ||
        (event->pos() - m_pressedAt).manhattanLength() < QApplication::startDragDistance()) {
        return;
    }
    const Key key = std::exchange(m_pressed, noKey);
    auto* data = new QMimeData;
    data->setData(materialMimeType, QByteArray::number(quint64(key)));
    auto* drag = new QDrag(this);
    drag->setMimeData(data);
    // Beside the pointer, so that it does not cover the preview.
    drag->setPixmap(m_list.swatch(key, swatchSide, devicePixelRatioF()));
    drag->setHotSpot({-12, -12});
    drag->exec(Qt::CopyAction);
}

void SwatchGrid::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const Key key = std::exchange(m_pressed, noKey); key != noKey) {
        emit chosen(key);
    }
}

void SwatchGrid::mouseDoubleClickEvent(QMouseEvent* event) {
    const Key key = m_list.keyAt(indexAt(event->pos()));
    if (event->button() == Qt::LeftButton && key != noKey && key == m_current) {
        emit doubleChosen(key);
    } else {
        mousePressEvent(event);
    }
}

void SwatchGrid::contextMenuEvent(QContextMenuEvent* event) {
    const bool isByMouse = event->reason() == QContextMenuEvent::Mouse;
    emit menuRequested(isByMouse ? m_list.keyAt(indexAt(event->pos())) : current(), event->globalPos());
}

} // namespace diorama
