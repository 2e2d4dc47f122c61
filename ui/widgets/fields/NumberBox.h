// A dialog's number, which is read as the inspector's are. What is typed stays as it is, also if it is wrong:
// Qt's own spin boxes drop the characters that they do not expect, and make 25 of `0,25`.
#pragma once

#include "ui/widgets/fields/Expression.h"

#include <QAbstractSpinBox>

namespace diorama {

class NumberBox : public QAbstractSpinBox {
    Q_OBJECT

public:
    struct Style {
        Unit unit = Unit::None;
        double minimum = 0;
        double maximum = 0;
        /// For one press of an arrow.
        double step = 1;
        bool isWhole = false;
        /// Shown after the number, and need not be typed.
        QString suffix;
    };

    NumberBox(double value, const Style& style);

    /// The number that is typed, or what is wrong with it. A Sheet is accepted only once all of its are
    /// right.
    Result<double> value() const;
    /// It is brought within the limits.
    void setValue(double value);

    void stepBy(int steps) override;
    QSize sizeHint() const override;

signals:
    void edited();

protected:
    StepEnabled stepEnabled() const override { return StepUpEnabled | StepDownEnabled; }

private:
    Style m_style;
    /// What was shown before the typing began, to which `+=1` adds.
    double m_shown = 0;
};

} // namespace diorama
