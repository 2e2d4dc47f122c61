// Captions and icons, painted once each, in white, on one sheet that the overlay's shader tints.
#pragma once

#include <QHash>
#include <QImage>

#include <functional>
#include <utility>

namespace diorama::drawing {

class Atlas {
public:
    static constexpr int side = 1024;

    /// Call before each frame's requests. It starts afresh once half full, so that a frame always has room.
    void begin(double pixelRatio);

    /// Where they lie on the sheet; empty if it is full.
    QRect caption(const QString& text);
    /// `name` is that of a file in resources/icons.
    QRect icon(const QString& name, int logicalSide);

    const QImage& sheet() const { return m_sheet; }
    /// What was painted since this was last called.
    QRect takePainted() { return std::exchange(m_painted, {}); }

private:
    QRect add(const QString& name, QSizeF logicalSize, const std::function<void(QPainter&, QRectF)>& paint);

    QImage m_sheet{side, side, QImage::Format_RGBA8888_Premultiplied};
    double m_pixelRatio = 1;
    QHash<QString, QRect> m_places;
    /// The used part of the lowest row.
    QRect m_list;
    QRect m_painted;
};

} // namespace diorama::drawing
