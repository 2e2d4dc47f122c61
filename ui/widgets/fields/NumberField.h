// A number that is typed as an expression, stepped with the arrow keys, or dragged sideways.
#pragma once

#include "ui/widgets/fields/Expression.h"
#include "ui/widgets/fields/TextField.h"

namespace diorama {

class NumberField : public TextField {
    Q_OBJECT

public:
    struct Style {
        Unit unit = Unit::None;
        /// For one press of an arrow key. A drag covers a step in ten pixels.
        double step = 0.1;
        double minimum = -std::numeric_limits<float>::max();
        double maximum = std::numeric_limits<float>::max();
        /// Shows how far along its range the value is.
        bool hasBar = false;
        /// 0, 1 or 2 for a part of a vector.
        std::optional<int> axis;
        /// As many as the value is stored with.
        int digits = 7;
        /// Whether a drag goes by whole numbers.
        bool isWhole = false;
    };

    explicit NumberField(const Style& style, QWidget* parent = nullptr);

    /// Nothing stands for values that differ.
    void setValue(std::optional<double> value);

    bool isScrubbing() const { return m_press && m_press->isScrubbing; }
    bool isBusy() const override { return TextField::isBusy() || isScrubbing(); }
    void abandon() override;

signals:
    /// While it is dragged. The drag ends in `adjusted` or `cancelled`.
    void previewed(diorama::Adjustment adjustment);
    void adjusted(diorama::Adjustment adjustment);
    void cancelled();
    /// It was emptied, which asks for the default.
    void cleared();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Press {
        int x = 0;
        bool broughtFocus = false;
        std::optional<double> start;
        bool isScrubbing = false;
        double travelled = 0;
        Adjustment adjustment = Adjustment::by(0);
    };

    Result<> acceptExpression(const QString& text);
    void scrubTo(const QMouseEvent& event);
    void showValue();
    QString textFor(double value) const;

    Style m_style;
    std::optional<double> m_value;
    std::optional<Press> m_press;
};

} // namespace diorama
