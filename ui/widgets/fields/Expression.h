// Reads what is typed into a number field: `2*1.5`, `1,5`, `(3+4)/2`, `25 cm`, or `+=1` for each value alike.
#pragma once

#include "core/base/Result.h"
#include "core/scene/Field.h"

namespace diorama {

/// Also bounds how deep brackets can go.
inline constexpr qsizetype maxExpressionLength = 200;

/// A new value, or a change that is made to each of several values.
struct Adjustment {
    double factor = 0;
    double offset = 0;

    static Adjustment to(double value) { return {0, value}; }
    static Adjustment by(double amount) { return {1, amount}; }

    /// Never beyond what a float holds.
    float of(double value) const;
};

/// A comma and a point both mark decimals, in any language.
Result<Adjustment> readExpression(const QString& text, Unit unit);

} // namespace diorama
