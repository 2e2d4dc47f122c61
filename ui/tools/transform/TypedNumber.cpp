#include "ui/tools/transform/TypedNumber.h"

#include <QKeyEvent>
#include <QLocale>

namespace diorama {
namespace {

constexpr qsizetype maxTypedDigits = 12;

} // namespace

void TypedNumber::take(const QKeyEvent& event) {
    const int key = event.key();
    const bool hasRoom = m_digits.size() < maxTypedDigits;
    if (key >= Qt::Key_0 && key <= Qt::Key_9 && hasRoom) {
        m_digits.append(QChar(key));
    } else if ((key == Qt::Key_Period || key == Qt::Key_Comma) && hasRoom && !m_digits.contains(u'.')) {
        m_digits.append(u'.');
    } else if (key == Qt::Key_Minus) {
        m_isNegative = !m_isNegative;
    } else if (key == Qt::Key_Backspace) {
        m_isNegative = m_isNegative && !m_digits.isEmpty();
        m_digits.chop(1);
    }
}

std::optional<double> TypedNumber::value() const {
    bool isNumber = false;
    const double amount = m_digits.toDouble(&isNumber);
    return isNumber ? std::optional(m_isNegative ? -amount : amount) : std::nullopt;
}

QString TypedNumber::text() const {
    const QLocale locale;
    return (m_isNegative ? locale.negativeSign() : QString()) +
           QString(m_digits).replace(u'.', locale.decimalPoint());
}

} // namespace diorama
