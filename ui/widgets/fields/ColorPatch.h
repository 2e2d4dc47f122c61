// The button that opens a colour picker, and the reading of a colour that is typed beside it.
#pragma once

#include "core/base/Result.h"
#include "core/scene/Value.h"

#include <QAbstractButton>

namespace diorama {

/// Shows the colours of the first few nodes that differ, side by side.
class ColorPatch : public QAbstractButton {
public:
    static constexpr qsizetype maxColors = 4;

    ColorPatch();

    const QList<QColor>& colors() const { return m_colors; }
    void setColors(const QList<QColor>& colors);

private:
    void paintEvent(QPaintEvent* event) override;

    QList<QColor> m_colors;
};

/// `#cc8844`, `c84` or `tomato`.
Result<Color> readTypedColor(const QString& text);

} // namespace diorama
