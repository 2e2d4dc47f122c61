// The measures of what is being drawn. Each follows the pointer until a number is typed for it.
#pragma once

#include "ui/tools/transform/TypedNumber.h"

#include <QList>

#include <array>

namespace diorama {

/// The first two lie in the drawing plane, and `Pulled` is along its normal.
enum class Dimension { First, Second, Pulled, Thickness };

class TypedMeasures {
public:
    struct Shown {
        Dimension dimension;
        QString label;
        double metres = 0;
    };

    static bool takes(const QKeyEvent& event);
    /// Tab goes on to the next of `shown`.
    void take(const QKeyEvent& event, const QList<Shown>& shown);
    void setCurrent(Dimension dimension) { m_current = dimension; }

    bool isTyped(Dimension dimension) const { return !m_numbers[size_t(dimension)].isEmpty(); }
    /// What was typed, the way that `drawn` points, or else `drawn` itself.
    double value(Dimension dimension, double drawn) const;
    /// The one that typing goes to is in brackets.
    QString text(const QList<Shown>& shown) const;

private:
    std::array<TypedNumber, 4> m_numbers;
    Dimension m_current = Dimension::First;
};

} // namespace diorama
