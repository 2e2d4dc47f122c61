// A person as a disc in their colour, with their initial.
#pragma once

#include <QColor>
#include <QIcon>

class QPainter;

namespace diorama {

struct Avatar {
    QString name;
    QColor color;
    /// For one who is away, or does not answer.
    bool isFaded = false;

    void paint(QPainter& painter, const QRectF& disc) const;
    QIcon toIcon(qreal pixelRatio) const;
};

} // namespace diorama
