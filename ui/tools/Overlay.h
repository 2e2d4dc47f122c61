// What the tools draw over the picture: flat, in logical pixels from the top left, with no depth test.
// Triangles come first, then lines, then labels, each in its list's order. Colours are sRGB with alpha.
#pragma once

#include <QColor>
#include <QList>
#include <QPointF>
#include <QString>

#include <array>

namespace diorama {

struct Overlay {
    struct Triangle {
        std::array<QPointF, 3> corners;
        QColor color;

        bool operator==(const Triangle&) const = default;
    };

    /// It has round ends, so one of no length is a disc.
    struct Line {
        QPointF from;
        QPointF to;
        QColor color;
        double width = 2;

        bool operator==(const Line&) const = default;
    };

    /// One line of plain text in the application's font, centred on `center`.
    struct Caption {
        QPointF center;
        QString text;
        QColor color;
        /// Of a rounded plate behind the text; may be transparent.
        QColor background;

        bool operator==(const Caption&) const = default;
    };

    QList<Triangle> triangles;
    QList<Line> lines;
    QList<Caption> labels;

    bool operator==(const Overlay&) const = default;
};

} // namespace diorama
