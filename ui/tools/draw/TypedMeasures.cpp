#include "ui/tools/draw/TypedMeasures.h"

#include "core/base/Text.h"
#include "ui/tools/draw/Pull.h"
#include "ui/tools/transform/DragConstraint.h"

#include <QKeyEvent>

namespace diorama {

bool TypedMeasures::takes(const QKeyEvent& event) {
    const int key = event.key();
    return (key >= Qt::Key_0 && key <= Qt::Key_9) || key == Qt::Key_Period || key == Qt::Key_Comma ||
           key == Qt::Key_Minus || key == Qt::Key_Backspace || key == Qt::Key_Tab;
}

void TypedMeasures::take(const QKeyEvent& event, const QList<Shown>& shown) {
    if (event.key() == Qt::Key_Tab) {
        const auto index = std::ranges::find(shown, m_current, &Shown::dimension) - shown.begin();
        m_current = shown[(index + 1) % shown.size()].dimension;
    } else {
        m_numbers[size_t(m_current)].take(event);
    }
}

double TypedMeasures::value(Dimension dimension, double drawn) const {
    const std::optional<double> typed = m_numbers[size_t(dimension)].value();
    return typed ? std::clamp(*typed, -longestDrawn, longestDrawn) * (drawn < 0 ? -1 : 1) : drawn;
}

QString TypedMeasures::text(const QList<Shown>& shown) const {
    QStringList parts;
    for (const auto& [dimension, label, metres] : shown) {
        const QString amount =
            isTyped(dimension) ? m_numbers[size_t(dimension)].text() : amountText(std::abs(metres), 3);
        parts.append(label + u' ' +
                     Text::tr("%1 m").arg(dimension == m_current ? '[' + amount + ']' : amount));
    }
    return parts.join(u"   ");
}

} // namespace diorama
