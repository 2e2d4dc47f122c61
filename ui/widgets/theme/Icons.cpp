#include "ui/widgets/theme/Icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace diorama {
namespace {

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, const QColor& color) : m_name(std::move(name)), m_color(color) {}

    QIconEngine* clone() const override { return new TintedIcon(m_name, m_color); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square,
                            pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override {
        const QColor tint = tintFor(mode);
        const int side = std::min(size.width(), size.height());
        const QString cacheKey = QString("icon %1 %2 %3").arg(m_name, tint.name(QColor::HexArgb)).arg(side);
        QPixmap drawn;
        if (side > 0 && !QPixmapCache::find(cacheKey, &drawn)) {
            drawn = QPixmap(side, side);
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            QSvgRenderer(":/icons/" + m_name + ".svg").render(&painter);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(drawn.rect(), tint);
            painter.end();
            QPixmapCache::insert(cacheKey, drawn);
        }
        return drawn;
    }

private:
    QColor tintFor(QIcon::Mode mode) const {
        QColor tint = m_color.isValid() ? m_color : QGuiApplication::palette().color(QPalette::Text);
        if (mode == QIcon::Disabled) {
            tint.setAlphaF(0.3F);
        } else if (mode == QIcon::Normal && !m_color.isValid()) {
            tint.setAlphaF(0.85F);
        }
        return tint;
    }

    QString m_name;
    QColor m_color;
};

} // namespace

QIcon icon(const QString& name, const QColor& color) {
    return name.isEmpty() ? QIcon() : QIcon(new TintedIcon(name, color));
}

QIcon iconOf(Kind kind) {
    return icon(traitsOf(kind).icon);
}

} // namespace diorama
