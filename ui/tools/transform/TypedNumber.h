// A number typed during a drag, with a decimal point or comma.
#pragma once

#include <QString>

#include <optional>

class QKeyEvent;

namespace diorama {

class TypedNumber {
public:
    /// Digits, a separator, Backspace, or a minus, which flips the sign wherever it is typed.
    void take(const QKeyEvent& event);

    bool isEmpty() const { return m_digits.isEmpty() && !m_isNegative; }
    /// Nothing until there is a digit.
    std::optional<double> value() const;
    QString text() const;

private:
    QString m_digits;
    bool m_isNegative = false;
};

} // namespace diorama
