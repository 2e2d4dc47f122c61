#include "ui/widgets/fields/NumberBox.h"

#include <QLineEdit>

#include <cmath>

namespace diorama {
namespace {

QString numberInWords(double value) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(value, 'g', 10);
}

} // namespace

NumberBox::NumberBox(double value, const Style& style) : m_style(style) {
    setInputMethodHints(Qt::ImhNone);
    setValue(value);
    connect(lineEdit(), &QLineEdit::textChanged, this, &NumberBox::edited);
}

Result<double> NumberBox::value() const {
    const QString typed = text().chopped(text().endsWith(m_style.suffix) ? m_style.suffix.size() : 0);
    return readExpression(typed, m_style.unit).and_then([this](Adjustment sum) -> Result<double> {
        const double number = m_shown * sum.factor + sum.offset;
        if (number >= m_style.minimum && number <= m_style.maximum &&
            (!m_style.isWhole || number == std::round(number))) {
            return number;
        }
        const QString wanted =
            m_style.isWhole ? tr("Give a whole number from %1 to %2.") : tr("Give a number from %1 to %2.");
        return failure(wanted.arg(numberInWords(m_style.minimum), numberInWords(m_style.maximum)));
    });
}

void NumberBox::stepBy(int steps) {
    setValue(value().value_or(m_shown) + steps * m_style.step);
    selectAll();
}

QSize NumberBox::sizeHint() const {
    const int text = fontMetrics().horizontalAdvance(numberInWords(m_style.maximum) + m_style.suffix);
    return QAbstractSpinBox::sizeHint() + QSize(text, 0);
}

void NumberBox::setValue(double value) {
    // Or three steps of 0.1 down from 0.3 would end at -2.8e-17. Adding zero turns -0 into 0.
    m_shown = std::clamp(std::round(value * 1e6) / 1e6, m_style.minimum, m_style.maximum) + 0.0;
    lineEdit()->setText(numberInWords(m_shown) + m_style.suffix);
}

} // namespace diorama
