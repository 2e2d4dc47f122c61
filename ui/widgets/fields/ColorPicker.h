// A pop-up with a plane of shades, a strip of hues and rows of ready colours. All that is tried in it is a
// preview; closing it picks, unless that is by Escape.
#pragma once

#include <QColor>
#include <QFrame>

namespace diorama {

class ColorPicker : public QFrame {
    Q_OBJECT

public:
    explicit ColorPicker(QWidget* anchor);

    /// Below the anchor. `inUse` are offered in a row of their own.
    void open(const QColor& color, const QList<QColor>& inUse);
    void abandon();

    /// How many ready colours fill a row.
    static constexpr int columns = 10;

signals:
    void previewed(const QColor& color);
    void picked(const QColor& color);
    void cancelled();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    enum class Part { Shades, Hues, Swatches };

    QColor color() const { return QColor::fromHsvF(m_hue, m_saturation, m_brightness).toRgb(); }
    void take(const QColor& color);
    void slide(float across, float up);
    void trySwatch(int index);
    void announce();
    QRect swatchRect(int index) const;
    int swatchAt(QPoint point) const;

    /// Held apart, because grey has no hue and black no saturation.
    float m_hue = 0;
    float m_saturation = 0;
    float m_brightness = 0;
    QList<QColor> m_swatches;
    int m_swatch = 0;
    Part m_part = Part::Shades;
    bool m_isKeyboardInUse = false;
    bool m_isDragging = false;
    bool m_hasChoice = false;
};

} // namespace diorama
