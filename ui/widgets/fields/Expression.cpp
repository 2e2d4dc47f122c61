#include "ui/widgets/fields/Expression.h"

#include "core/base/Text.h"

#include <QLocale>
#include <QRegularExpression>

#include <array>
#include <cmath>
#include <numbers>

namespace diorama {
namespace {

constexpr double largestFloat = std::numeric_limits<float>::max();

struct UnitName {
    Unit unit;
    QStringView name;
    double size;
};

// A name comes before any that it begins with.
constexpr std::array unitNames{
    UnitName{Unit::Metres, u"mm", 0.001},
    UnitName{Unit::Metres, u"cm", 0.01},
    UnitName{Unit::Metres, u"km", 1000},
    UnitName{Unit::Metres, u"m", 1},
    UnitName{Unit::Degrees, u"°", 1},
    UnitName{Unit::Degrees, u"deg", 1},
    UnitName{Unit::Degrees, u"rad", 180 / std::numbers::pi},
    UnitName{Unit::None, u"%", 0.01},
};

/// Recursive descent. The first problem is kept, and the rest of the text is dropped.
class ExpressionReader {
public:
    ExpressionReader(QStringView text, Unit unit) : m_rest(text), m_unit(unit) {}

    Result<Adjustment> read() {
        Adjustment adjustment;
        if (skip(u"+=")) {
            adjustment = Adjustment::by(sum());
        } else if (skip(u"-=")) {
            adjustment = Adjustment::by(-sum());
        } else if (skip(u"*=")) {
            adjustment = {sum(), 0};
        } else if (skip(u"/=")) {
            adjustment = {quotient(1, sum()), 0};
        } else {
            adjustment = Adjustment::to(sum());
        }
        if (!m_rest.trimmed().isEmpty()) {
            failHere();
        }
        if (!(std::abs(adjustment.factor + adjustment.offset) <= largestFloat)) {
            fail(Text::tr("the result is too large, or no number"));
        }
        return m_problem.isEmpty() ? Result<Adjustment>(adjustment) : failure(m_problem);
    }

private:
    double sum() {
        for (double total = product();;) {
            if (skip(u"+")) {
                total += product();
            } else if (skipMinus()) {
                total -= product();
            } else {
                return total;
            }
        }
    }

    double product() {
        for (double total = power();;) {
            if (skip(u"*") || skip(u"×")) {
                total *= power();
            } else if (skip(u"/")) {
                total = quotient(total, power());
            } else {
                return total;
            }
        }
    }

    double power() {
        if (skipMinus()) {
            return -power();
        }
        skip(u"+");
        const double base = operand() * unitSize();
        return skip(u"^") ? std::pow(base, power()) : base;
    }

    double operand() {
        if (skip(u"pi")) {
            return std::numbers::pi;
        }
        if (skip(u"(")) {
            const double inner = sum();
            if (!skip(u")")) {
                fail(Text::tr("a bracket is not closed"));
            }
            return inner;
        }
        static const QRegularExpression number(R"(^([0-9]+[.,]?[0-9]*|[.,][0-9]+)([eE][-+]?[0-9]+)?)");
        QString digits = number.match(m_rest.toString()).captured();
        if (digits.isEmpty()) {
            failHere();
            return 0;
        }
        m_rest = m_rest.sliced(digits.size());
        refuseThousands(digits);
        return digits.replace(u',', u'.').toDouble();
    }

    /// In English, 1,500 may mean either of two numbers; in German, 1.500 may.
    void refuseThousands(const QString& digits) {
        static const QRegularExpression grouped("^[1-9][0-9]{0,2}[.,][0-9]{3}$");
        const QString mark = QLocale().groupSeparator();
        if (digits.contains(mark) && grouped.match(digits).hasMatch()) {
            fail(Text::tr("write either %1 or %2")
                     .arg(QString(digits).remove(mark),
                          QString(digits).replace(mark, QLocale().decimalPoint())));
        }
    }

    double unitSize() {
        for (const auto& [unit, name, size] : unitNames) {
            if (unit == m_unit && skip(name)) {
                return size;
            }
        }
        return 1;
    }

    double quotient(double dividend, double divisor) {
        if (divisor == 0) {
            fail(Text::tr("it divides by zero"));
            return 0;
        }
        return dividend / divisor;
    }

    bool skip(QStringView token) {
        m_rest = m_rest.trimmed();
        const bool isNext = m_rest.startsWith(token, Qt::CaseInsensitive);
        m_rest = m_rest.sliced(isNext ? token.size() : 0);
        return isNext;
    }

    bool skipMinus() { return skip(u"-") || skip(u"−"); }

    void failHere() {
        fail(m_rest.isEmpty() ? Text::tr("a number is missing")
                              : Text::tr("\"%1\" does not belong there").arg(m_rest));
    }

    void fail(const QString& problem) {
        m_problem = m_problem.isEmpty() ? problem : m_problem;
        m_rest = {};
    }

    QStringView m_rest;
    Unit m_unit;
    QString m_problem;
};

} // namespace

float Adjustment::of(double value) const {
    // Adding zero turns -0 into 0.
    return float(std::clamp(value * factor + offset, -largestFloat, largestFloat)) + 0.0F;
}

Result<Adjustment> readExpression(const QString& text, Unit unit) {
    if (text.size() > maxExpressionLength) {
        return failure(Text::tr("A calculation has at most %1 characters.").arg(maxExpressionLength));
    }
    return ExpressionReader(text, unit).read().map_error([&](const QString& problem) {
        return Text::tr("Cannot work out \"%1\": %2.").arg(text, problem);
    });
}

} // namespace diorama
