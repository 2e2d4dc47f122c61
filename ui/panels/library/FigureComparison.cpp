#include "ui/panels/library/FigureComparison.h"

#include "core/authoring/Extent.h"
#include "core/base/Text.h"
#include "ui/viewport/Picture.h"

#include <QPainter>
#include <QPainterPath>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace diorama {
namespace {

/// How much wider the picture is than the model.
constexpr double pictureMargin = 1.04;
constexpr double figureWidth = 0.6;
constexpr QColor paperColor{0xdc, 0xdf, 0xe3};
constexpr QColor inkColor{0x2b, 0x30, 0x38};

/// In metres, with the feet at the origin and y up.
QPainterPath figureOutline() {
    QPainterPath person;
    person.setFillRule(Qt::WindingFill);
    person.addEllipse(QPointF(0, 1.675), 0.11, 0.125);
    person.addRoundedRect(QRectF(-0.17, 0.82, 0.34, 0.69), 0.04, 0.04);
    person.addRoundedRect(QRectF(-0.28, 1.36, 0.56, 0.15), 0.09, 0.075);
    for (double side : {-1, 1}) {
        person.addRoundedRect(QRectF(side * 0.235 - 0.045, 0.8, 0.09, 0.66), 0.045, 0.045);
        person.addRoundedRect(QRectF(side * 0.095 - 0.075, 0, 0.15, 1), 0.05, 0.05);
    }
    return person;
}

/// One colour all round, so that the picture's edge does not show.
Node evenSky(Node environment) {
    for (Field field : {Field::SkyColor, Field::HorizonColor, Field::GroundColor}) {
        environment.set(field, Color::fromRgb(paperColor.rgb() & 0xffffff));
    }
    return environment;
}

} // namespace

FigureComparison::FigureComparison() {
    setMinimumSize(480, 260);
    setAccessibleName(tr("The model beside a person"));
}

void FigureComparison::setModel(const ImportedFile& model) {
    // Turned to show two sides, but seen from level with it, so that heights are true.
    Scene scene = model.scene;
    Node root = model.root();
    root.transform.rotation = glm::angleAxis(-0.4F, glm::vec3(0, 1, 0));
    scene.put(share(root));
    const Bounds extent = visibleExtent(scene);
    const double side = std::max(extent.size().x, extent.size().y) * pictureMargin;
    if (!(side > 0)) {
        setMessage(tr("There is nothing in it to see."));
        return;
    }
    const double depth = extent.size().z / side;
    root.transform.scale = glm::vec3(float(1 / side));
    root.transform.position = -extent.center() / side;
    scene.put(share(root));
    const Node camera{.key = KeySource().next(), .kind = Kind::Camera, .transform = {{0, 0, depth + 1}}};
    scene.put(share(camera.with(Field::ViewHeight, 1.0F)));
    scene.put(share(evenSky(scene.environment())));
    const int pixels = qRound(minimumHeight() * devicePixelRatio() * 1.5);
    const Result<QImage> picture = renderPicture(scene, {pixels, pixels}, camera.key);
    setMessage(picture ? QString() : picture.error());
    m_picture = picture.value_or(QImage());
    m_size = {extent.size().x, extent.size().y};
}

void FigureComparison::setMessage(const QString& text) {
    m_message = text;
    m_picture = {};
    update();
}

void FigureComparison::setScale(double scale) {
    m_scale = scale;
    update();
}

void FigureComparison::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_picture.isNull() ? paperColor : m_picture.pixelColor(0, 0));
    painter.drawRoundedRect(rect(), 6, 6);
    painter.setPen(inkColor);
    const QRectF room = QRectF(rect()).adjusted(24, 16, -24, -30);
    if (m_picture.isNull()) {
        painter.drawText(room, Qt::AlignCenter | Qt::TextWordWrap, m_message);
        return;
    }
    constexpr double gap = 20;
    const QSizeF metres = m_size * m_scale;
    const double perMetre = std::min(room.height() / std::max(metres.height(), figureHeight),
                                     (room.width() - gap) / (metres.width() + figureWidth));
    const QSizeF model = metres * perMetre;
    const double left = room.center().x() - (model.width() + gap + figureWidth * perMetre) / 2;
    const QPointF feet(left + figureWidth * perMetre / 2, room.bottom());

    QRectF square(QPointF(), QSizeF(1, 1) * std::max(model.width(), model.height()) * pictureMargin);
    square.moveCenter(
        {left + figureWidth * perMetre + gap + model.width() / 2, feet.y() - model.height() / 2});
    painter.setClipRect(room.adjusted(-8, -8, 8, 1));
    const int side = std::max(qRound(square.width() * devicePixelRatio()), 1);
    painter.drawImage(square, m_picture.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    painter.setClipping(false);

    painter.drawLine(QPointF(room.left(), feet.y() + 0.5), QPointF(room.right(), feet.y() + 0.5));
    painter.drawText(QRectF(feet.x() - 40, feet.y() + 4, 80, 22), Qt::AlignHCenter,
                     Text::tr("%1 m").arg(QLocale().toString(figureHeight)));
    painter.translate(feet);
    painter.scale(perMetre, -perMetre);
    painter.fillPath(figureOutline(), inkColor);
}

} // namespace diorama
