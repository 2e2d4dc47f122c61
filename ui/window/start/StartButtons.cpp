#include "ui/window/start/StartButtons.h"

#include "ui/widgets/PlainText.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/widgets/theme/Theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPainterPath>

namespace diorama {
namespace {

constexpr int plateRadius = 8;
constexpr int rowTextLeft = 38;

} // namespace

StartButton::StartButton(const QString& title, const QString& detail) {
    // Not its `text`, in which an ampersand would become a shortcut.
    setAccessibleName(title);
    setAccessibleDescription(detail);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::StrongFocus);
}

void StartButton::paintPlate(QPainter& painter, const QBrush& resting) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(palette().link(), 2) : QPen(Qt::NoPen));
    painter.setBrush(underMouse() ? palette().midlight() : resting);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), plateRadius, plateRadius);
}

void StartButton::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

StartCard::StartCard(const QString& title, const QString& description, QImage picture)
    : StartButton(title, description), m_picture(std::move(picture)) {
    setFixedWidth(pictureSize.width() + 4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, pictureSize.height() + 12, 12, 12);
    column->setSpacing(2);
    for (const auto& [text, role] : {std::pair(title, Role::Heading), std::pair(description, Role::Quiet)}) {
        QLabel* label = plainLabel(text);
        label->setWordWrap(true);
        setRole(label, role);
        column->addWidget(label);
    }
    column->addStretch();
}

void StartCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPlate(painter, palette().alternateBase());
    const QRect area(QPoint(2, 2), pictureSize);
    QBrush fill = palette().midlight();
    if (!m_picture.isNull()) {
        const double ratio = devicePixelRatio();
        fill =
            m_picture.scaled(pictureSize * ratio, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
        fill.setTransform(QTransform::fromTranslate(area.x(), area.y()).scale(1 / ratio, 1 / ratio));
    }
    // A brush, unlike a clip, gets smooth corners. The lower two are cut off.
    QPainterPath outline;
    outline.addRoundedRect(area.adjusted(0, 0, 0, plateRadius), plateRadius - 1, plateRadius - 1);
    painter.setClipRect(area);
    painter.fillPath(outline, fill);
    if (m_picture.isNull()) {
        diorama::icon("add", palette().link().color()).paint(&painter, area.adjusted(0, 44, 0, -44));
    }
}

StartRow::StartRow(const QString& iconName, const QString& title, const QString& detail)
    : StartButton(title.simplified(), detail.simplified()) {
    setIcon(diorama::icon(iconName));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    if (!detail.isEmpty()) {
        setToolTip(plainToolTip(title + u'\n' + detail));
    }
}

QSize StartRow::sizeHint() const {
    const int lines = accessibleDescription().isEmpty() ? 1 : 2;
    return {rowTextLeft + fontMetrics().horizontalAdvance(accessibleName()) + plateRadius + 1,
            lines * fontMetrics().height() + 14};
}

void StartRow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPlate(painter, Qt::NoBrush);
    icon().paint(&painter, QRect(10, (height() - 18) / 2, 18, 18));
    const QRect words = rect().adjusted(rowTextLeft, 7, -plateRadius, -7);
    painter.setPen(palette().text().color());
    painter.drawText(words, Qt::AlignTop,
                     fontMetrics().elidedText(accessibleName(), Qt::ElideRight, words.width()));
    painter.setPen(palette().placeholderText().color());
    painter.drawText(words, Qt::AlignBottom,
                     fontMetrics().elidedText(accessibleDescription(), Qt::ElideMiddle, words.width()));
}

} // namespace diorama
