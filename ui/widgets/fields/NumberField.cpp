#include "ui/widgets/fields/NumberField.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLocale>
#include <QPainter>

#include <array>
#include <cmath>

namespace diorama {
namespace {

constexpr int axisLetterWidth = 11;
/// The border and the padding on both sides of the text.
constexpr int fieldTrim = 14;
constexpr double pixelsPerStep = 10;

double paceOf(Qt::KeyboardModifiers modifiers) {
    return modifiers.testFlag(Qt::ShiftModifier) ? 0.1 : modifiers.testFlag(Qt::ControlModifier) ? 10 : 1;
}

QString withDigits(double value, int digits) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(value + 0.0, 'g', digits);
}

} // namespace

NumberField::NumberField(const Style& style, QWidget* parent)
    : TextField([this](const QString& text) { return acceptExpression(text); }, parent), m_style(style) {
    setPlaceholderText("—");
    setTextMargins(style.axis ? axisLetterWidth : 0, 0, -2, 0);
    setCursor(Qt::SizeHorCursor);
}

void NumberField::setValue(std::optional<double> value) {
    if (!isScrubbing()) {
        m_value = value;
        showValue();
    }
}

void NumberField::abandon() {
    const bool wasScrubbing = isScrubbing();
    if (const auto press = std::exchange(m_press, std::nullopt); wasScrubbing) {
        setValue(press->start);
        emit cancelled();
    }
    TextField::abandon();
}

Result<> NumberField::acceptExpression(const QString& text) {
    if (text.trimmed().isEmpty()) {
        emit cleared();
        return {};
    }
    return readExpression(text, m_style.unit).map([this](Adjustment adjustment) {
        emit adjusted(adjustment);
    });
}

void NumberField::showValue() {
    present(m_value ? textFor(*m_value) : QString());
    if (isScrubbing()) {
        deselect();
    }
    update();
}

QString NumberField::textFor(double value) const {
    const int allDigits = m_style.digits;
    if (hasFocus() && !isScrubbing()) {
        return withDigits(value, allDigits);
    }
    // The parts of a vector in metres are too narrow to say so.
    const QString unit = m_style.unit == Unit::Degrees                   ? QString("°")
                         : m_style.unit == Unit::Metres && !m_style.axis ? QString(" m")
                                                                         : QString();
    const int room = width() - fieldTrim - textMargins().left() - textMargins().right();
    QString text;
    for (const double scale : {1e4, 1e3, 1e2, 1e1, 1.0}) {
        text = withDigits(std::round(value * scale) / scale, allDigits) + unit;
        if (fontMetrics().horizontalAdvance(text) <= room) {
            break;
        }
    }
    return text;
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    if (isScrubbing() && event->key() != Qt::Key_Escape) {
        return;
    }
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        TextField::keyPressEvent(event);
    } else if (submit()) {
        const double step = m_style.step * paceOf(event->modifiers()) * (event->key() == Qt::Key_Up ? 1 : -1);
        // From the digits that are shown, or ten steps of 0.1 would end at 1.0000001.
        emit adjusted(m_value
                          ? Adjustment::to(QString::number(*m_value, 'g', m_style.digits).toDouble() + step)
                          : Adjustment::by(step));
    }
}

void NumberField::focusInEvent(QFocusEvent* event) {
    showValue();
    TextField::focusInEvent(event);
}

void NumberField::focusOutEvent(QFocusEvent* event) {
    if (m_press) {
        abandon();
    }
    TextField::focusOutEvent(event);
    setCursor(Qt::SizeHorCursor);
    showValue();
}

void NumberField::resizeEvent(QResizeEvent* event) {
    TextField::resizeEvent(event);
    showValue();
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    const bool broughtFocus = takeFocusingClick();
    if (isScrubbing()) {
        // The other button cancels a drag.
        abandon();
        emit finished();
    } else if (event->button() == Qt::LeftButton && !isModified() && selectedText() == text()) {
        m_press = Press{.x = event->pos().x(), .broughtFocus = broughtFocus, .start = m_value};
    } else {
        TextField::mousePressEvent(event);
    }
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    if (!m_press) {
        TextField::mouseMoveEvent(event);
    } else if (isScrubbing() ||
               std::abs(event->pos().x() - m_press->x) >= QApplication::startDragDistance() / 2) {
        scrubTo(*event);
    }
}

void NumberField::scrubTo(const QMouseEvent& event) {
    Press& press = *m_press;
    press.isScrubbing = true;
    const double perPixel = m_style.step * paceOf(event.modifiers()) / pixelsPerStep;
    press.travelled += (event.pos().x() - std::exchange(press.x, event.pos().x())) * perPixel;
    if (press.start) {
        // What is dragged past an end is forgotten, so that turning back acts at once.
        const double reached = std::clamp(*press.start + press.travelled, m_style.minimum, m_style.maximum);
        press.travelled = reached - *press.start;
        const double round =
            m_style.isWhole ? std::round(reached) : std::round(reached / perPixel) * perPixel;
        press.adjustment = Adjustment::to(std::clamp(round, m_style.minimum, m_style.maximum));
        m_value = press.adjustment.offset;
    } else {
        press.adjustment = Adjustment::by(press.travelled);
    }
    showValue();
    emit previewed(press.adjustment);
}

void NumberField::mouseReleaseEvent(QMouseEvent* event) {
    const auto press = std::exchange(m_press, std::nullopt);
    if (!press) {
        TextField::mouseReleaseEvent(event);
    } else if (press->isScrubbing) {
        emit adjusted(press->adjustment);
        // The keys go back to the window's shortcuts.
        clearFocus();
    } else if (!press->broughtFocus) {
        setCursorPosition(cursorPositionAt(event->pos()));
        setCursor(Qt::IBeamCursor);
    }
}

void NumberField::paintEvent(QPaintEvent* event) {
    TextField::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_style.hasBar && m_value && (!hasFocus() || isScrubbing())) {
        const double share = (*m_value - m_style.minimum) / (m_style.maximum - m_style.minimum);
        QColor tint = palette().color(QPalette::Link);
        tint.setAlphaF(0.22F);
        painter.setClipRect(QRectF(0, 0, width() * share, height()));
        painter.setPen(Qt::NoPen);
        painter.setBrush(tint);
        painter.drawRoundedRect(rect(), 4, 4);
    }
    if (m_style.axis) {
        constexpr std::array<QRgb, 3> axisColors{0xe0565b, 0x5aa63a, 0x4a8cee};
        QFont small = font();
        small.setPointSizeF(small.pointSizeF() * 0.8);
        small.setBold(true);
        painter.setFont(small);
        painter.setOpacity(isEnabled() ? 1 : 0.4);
        painter.setPen(QColor(axisColors[*m_style.axis]));
        painter.drawText(QRect(4, 0, axisLetterWidth, height()), Qt::AlignCenter,
                         QChar(u'X' + *m_style.axis));
    }
}

} // namespace diorama
