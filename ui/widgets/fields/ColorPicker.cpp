#include "ui/widgets/fields/ColorPicker.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScreen>

#include <array>

namespace diorama {
namespace {

constexpr int pickerMargin = 12;
constexpr int swatchPitch = 22;
constexpr int swatchSide = 18;
constexpr int pickerWidth = (ColorPicker::columns - 1) * swatchPitch + swatchSide;
constexpr QRect shadesRect(pickerMargin, pickerMargin, pickerWidth, 140);
constexpr QRect huesRect(pickerMargin, shadesRect.bottom() + 13, pickerWidth, 12);
constexpr int swatchesTop = huesRect.bottom() + 13;

// Clear colours, then what streets and landscapes are made of.
constexpr std::array<QRgb, 2 * ColorPicker::columns> readyColors{
    0xd9453d, 0xee8434, 0xf4c542, 0x8cc152, 0x36a569, 0x2fb5b0, 0x3d8fdd, 0x5560d6, 0x9b5fd0, 0xe873a7,
    0xffffff, 0xcccccc, 0x8b8f96, 0x4b4e55, 0x17181b, 0xe6d3ad, 0xb98652, 0x6e4a2f, 0xa8503c, 0x4f6b3a};
constexpr int readyCount = int(readyColors.size());

void drawKnob(QPainter& painter, QPointF centre, const QColor& color) {
    painter.setBrush(color);
    painter.setPen(QPen(QColor(0, 0, 0, 90), 4));
    painter.drawEllipse(centre, 6, 6);
    painter.setPen(QPen(Qt::white, 2));
    painter.drawEllipse(centre, 6, 6);
}

void drawFade(QPainter& painter, const QRect& rect, QPoint end, const QList<QColor>& colors) {
    QLinearGradient fade(rect.topLeft(), end);
    for (qsizetype index = 0; index < colors.size(); ++index) {
        fade.setColorAt(double(index) / double(colors.size() - 1), colors[index]);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(fade);
    painter.drawRoundedRect(rect, 5, 5);
}

} // namespace

ColorPicker::ColorPicker(QWidget* anchor) : QFrame(anchor, Qt::Popup) {
    setAccessibleName(tr("Colour picker"));
    setAttribute(Qt::WA_NoMouseReplay);
    setFocusPolicy(Qt::StrongFocus);
}

void ColorPicker::open(const QColor& color, const QList<QColor>& inUse) {
    take(color);
    m_swatches = QList<QColor>(readyColors.begin(), readyColors.end()) + inUse.mid(0, columns);
    m_part = Part::Shades;
    m_swatch = 0;
    m_hasChoice = m_isKeyboardInUse = m_isDragging = false;

    const QWidget& anchor = *parentWidget();
    const QRect screen = anchor.screen()->availableGeometry();
    QRect place(anchor.mapToGlobal(QPoint(0, anchor.height() + 4)),
                QSize(pickerWidth + 2 * pickerMargin,
                      swatchRect(int(m_swatches.size()) - 1).bottom() + 1 + pickerMargin));
    if (place.bottom() > screen.bottom()) {
        place.moveBottom(place.top() - anchor.height() - 8);
    }
    place.moveRight(std::min(place.right(), screen.right() - 4));
    setGeometry(place);
    show();
    setFocus();
}

void ColorPicker::abandon() {
    m_hasChoice = false;
    hide();
}

void ColorPicker::hideEvent(QHideEvent* /*event*/) {
    m_hasChoice ? emit picked(color()) : emit cancelled();
}

void ColorPicker::changeEvent(QEvent* event) {
    // Disabled, it would hold on to the keyboard and answer no key.
    if (event->type() == QEvent::EnabledChange && !isEnabled()) {
        abandon();
    }
    QFrame::changeEvent(event);
}

void ColorPicker::take(const QColor& color) {
    m_hue = color.hsvHueF() < 0 ? m_hue : color.hsvHueF();
    m_saturation = color.hsvSaturationF();
    m_brightness = color.valueF();
}

void ColorPicker::slide(float across, float up) {
    if (m_part == Part::Hues) {
        m_hue = std::clamp(across, 0.0F, 1.0F);
        // Otherwise the strip would do nothing to the grey that new shapes have.
        m_saturation = m_saturation == 0 ? 0.6F : m_saturation;
    } else {
        m_saturation = std::clamp(across, 0.0F, 1.0F);
        m_brightness = std::clamp(up, 0.0F, 1.0F);
    }
    announce();
}

void ColorPicker::trySwatch(int index) {
    if (index >= 0 && index < m_swatches.size()) {
        m_swatch = index;
        take(m_swatches[index]);
        announce();
    }
}

void ColorPicker::announce() {
    m_hasChoice = true;
    update();
    emit previewed(color());
}

QRect ColorPicker::swatchRect(int index) const {
    const int heading = index < readyCount ? 0 : fontMetrics().height() + 8;
    return {pickerMargin + index % columns * swatchPitch,
            swatchesTop + index / columns * swatchPitch + heading, swatchSide, swatchSide};
}

int ColorPicker::swatchAt(QPoint point) const {
    for (int index = 0; index < m_swatches.size(); ++index) {
        if (swatchRect(index).adjusted(-2, -2, 2, 2).contains(point)) {
            return index;
        }
    }
    return -1;
}

void ColorPicker::mousePressEvent(QMouseEvent* event) {
    if (!rect().contains(event->pos())) {
        hide();
        return;
    }
    m_isKeyboardInUse = false;
    m_isDragging = event->pos().y() < swatchesTop - 4;
    m_part = !m_isDragging                           ? Part::Swatches
             : event->pos().y() < huesRect.top() - 6 ? Part::Shades
                                                     : Part::Hues;
    m_isDragging ? mouseMoveEvent(event) : trySwatch(swatchAt(event->pos()));
}

void ColorPicker::mouseMoveEvent(QMouseEvent* event) {
    if (m_isDragging && event->buttons().testFlag(Qt::LeftButton)) {
        slide(float(event->pos().x() - shadesRect.left()) / float(shadesRect.width() - 1),
              float(shadesRect.bottom() - event->pos().y()) / float(shadesRect.height() - 1));
    }
}

void ColorPicker::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    if (swatchAt(event->pos()) >= 0) {
        hide();
    }
}

void ColorPicker::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int across = int(key == Qt::Key_Right) - int(key == Qt::Key_Left);
    const int up = int(key == Qt::Key_Up) - int(key == Qt::Key_Down);
    if (key == Qt::Key_Escape) {
        abandon();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        hide();
    } else if (across != 0 || up != 0) {
        m_isKeyboardInUse = true;
        const float pace = event->modifiers().testFlag(Qt::ShiftModifier) ? 0.004F : 0.02F;
        if (m_part == Part::Swatches) {
            trySwatch(m_swatch + across - up * columns);
        } else {
            slide((m_part == Part::Hues ? m_hue : m_saturation) + float(across) * pace,
                  m_brightness + float(up) * pace);
        }
    }
}

bool ColorPicker::focusNextPrevChild(bool next) {
    m_part = Part((int(m_part) + (next ? 1 : 2)) % 3);
    m_isKeyboardInUse = true;
    update();
    return true;
}

void ColorPicker::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::Light));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    painter.setRenderHint(QPainter::Antialiasing);

    const QColor pure = QColor::fromHsvF(m_hue, 1, 1);
    drawFade(painter, shadesRect, shadesRect.topRight(), {Qt::white, pure});
    drawFade(painter, shadesRect, shadesRect.bottomLeft(), {QColor(0, 0, 0, 0), Qt::black});
    drawFade(painter, huesRect, huesRect.topRight(),
             {Qt::red, Qt::yellow, Qt::green, Qt::cyan, Qt::blue, Qt::magenta, Qt::red});
    for (int index = 0; index < m_swatches.size(); ++index) {
        const bool isChosen = m_swatches[index].rgb() == color().rgb();
        painter.setPen(isChosen ? QPen(palette().text(), 2) : QPen(QColor(128, 128, 128, 90)));
        painter.setBrush(m_swatches[index]);
        painter.drawRoundedRect(QRectF(swatchRect(index)).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    }
    if (m_swatches.size() > readyCount) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(swatchRect(readyCount).topLeft() - QPoint(0, 7), tr("In this scene"));
    }
    if (m_isKeyboardInUse) {
        const QRect steered = std::array{shadesRect, huesRect, swatchRect(m_swatch)}[size_t(m_part)];
        painter.setPen(palette().color(QPalette::Link));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(steered).adjusted(-2.5, -2.5, 2.5, 2.5), 6, 6);
    }
    drawKnob(painter,
             QPointF(shadesRect.left() + m_saturation * pickerWidth,
                     shadesRect.top() + (1 - m_brightness) * float(shadesRect.height())),
             color());
    drawKnob(painter, QPointF(huesRect.left() + m_hue * pickerWidth, QRectF(huesRect).center().y()), pure);
}

} // namespace diorama
