#include "ui/viewport/overlay/PeopleMarks.h"

#include "core/base/Text.h"
#include "core/evaluate/NodeGeometry.h"
#include "core/evaluate/WorldTransform.h"
#include "core/geometry/Mesh.h"
#include "ui/tools/Drawing.h"
#include "ui/workspace/People.h"
#include "ui/workspace/ViewState.h"

#include <QFontMetricsF>

#include <numbers>

namespace diorama::drawing {
namespace {

/// In pixels.
constexpr double widestName = 140;
constexpr double lensLength = 34;
constexpr qsizetype maxPeopleCameras = 32;
/// A name goes over this many of the nodes that are dragged.
constexpr qsizetype maxTaggedNodes = 16;

QString shortNameOf(const Person& person) {
    return QFontMetricsF(QFont()).elidedText(shownName(person), Qt::ElideRight, widestName);
}

bool isInSight(const ViewCamera& camera, const std::optional<QPointF>& pixel) {
    return pixel && QRectF({}, camera.size()).contains(*pixel);
}

/// It stays whole within the view.
void drawNameTag(Overlay& overlay, const ViewCamera& camera, const People& people, const Person& person,
                 QPointF center) {
    const QString name = shortNameOf(person);
    const QSizeF view = camera.size();
    const double half = QFontMetricsF(QFont()).horizontalAdvance(name) / 2 + 14;
    center = {std::max(std::min(center.x(), view.width() - half), half),
              std::max(std::min(center.y(), view.height() - 18), 18.0)};
    overlay.labels.append({center, name, Qt::white, people.colorOf(person)});
}

void drawPersonsCamera(Overlay& overlay, const ViewCamera& camera, const People& people, const Other& other) {
    const glm::dvec3 eye = other.view->eye();
    const std::optional<QPointF> apex = camera.project(eye);
    if (!isInSight(camera, apex) ||
        glm::distance(eye, camera.viewpoint().eye()) < camera.viewpoint().distance / 20) {
        return;
    }
    const QColor color = people.colorOf(other.person);
    const double length = lensLength * camera.metresPerPixel(eye);
    QPolygonF front;
    for (glm::dvec2 side : {glm::dvec2(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
        const glm::dvec3 corner = other.view->orientation * glm::dvec3(side * glm::dvec2(0.6, 0.4), -1);
        front.append(camera.project(eye + corner * length).value_or(*apex));
        overlay.lines.append({*apex, front.last(), color, 1.75});
    }
    fillPolygon(overlay, front, faded(color, 0.3));
    outlinePolygon(overlay, front, color, 1.75);
    drawDisc(overlay, *apex, 6, Qt::white);
    drawDisc(overlay, *apex, 4.5, color);
    const double top = std::min(front.boundingRect().top(), apex->y() - 6);
    drawNameTag(overlay, camera, people, other.person, {apex->x(), top - 16});
}

/// The figure itself is part of the picture. The name shows through walls, so that one can find them.
void drawWalkersName(Overlay& overlay, const ViewCamera& camera, const People& people, const Other& other) {
    const glm::dvec3 top = other.figure->feet + glm::dvec3(0, other.figure->height, 0);
    if (const std::optional<QPointF> pixel = camera.project(top); isInSight(camera, pixel)) {
        drawNameTag(overlay, camera, people, other.person, *pixel - QPointF(0, 18));
    }
}

void drawDragger(Overlay& overlay, const ViewCamera& camera, const People& people, const Other& other,
                 const Scene& scene) {
    Bounds extent;
    for (Key key : other.dragged.mid(0, maxTaggedNodes)) {
        if (const Node* node = scene.find(key)) {
            const glm::dmat4 world = worldMatrix(scene, key);
            extent.include(boundsOf(*node).transformed(world));
            extent.include(glm::dvec3(world[3]));
        }
    }
    if (extent.isEmpty()) {
        return;
    }
    const std::optional<QPointF> top = camera.project({extent.center().x, extent.max.y, extent.center().z});
    if (top && (isInSight(camera, top) || isInSight(camera, camera.project(extent.center())))) {
        drawNameTag(overlay, camera, people, other.person, *top - QPointF(0, 30));
    }
}

/// One that is out of sight is shown at the edge that it lies beyond.
QPointF pixelTowards(const ViewCamera& camera, glm::dvec3 place) {
    if (const std::optional<QPointF> pixel = camera.project(place); isInSight(camera, pixel)) {
        return *pixel;
    }
    const Viewpoint& view = camera.viewpoint();
    const QPointF half(camera.size().width() / 2, camera.size().height() / 2);
    const QPointF way =
        directionOf({glm::dot(place - view.eye(), view.right()), -glm::dot(place - view.eye(), view.up())});
    const double reach = std::max(std::abs(way.x()) / half.x(), std::abs(way.y()) / half.y());
    return half + (reach > 0 ? way / reach : QPointF(0, half.y()));
}

void drawSpot(Overlay& overlay, const ViewCamera& camera, const People& people, const PointedSpot& spot) {
    constexpr int ripples = 3;
    constexpr int sides = 40;
    const QPointF center = pixelTowards(camera, spot.place);
    const QColor color = people.colorOf(spot.person);
    for (const double lag : {0.0, 0.5}) {
        const double phase = std::fmod(spot.age * ripples + lag, 1);
        QPolygonF ring;
        for (int side = 0; side < sides; ++side) {
            const double angle = 2 * std::numbers::pi * side / sides;
            ring.append(center + QPointF(std::cos(angle), std::sin(angle)) * (8 + 34 * phase));
        }
        outlinePolygon(overlay, ring, color, 0.25 + 4 * (1 - phase));
    }
    drawDisc(overlay, center, 7, Qt::white);
    drawDisc(overlay, center, 5, color);
    drawNameTag(overlay, camera, people, spot.person, center - QPointF(0, 58));
}

void drawFollowingFrame(Overlay& overlay, const ViewCamera& camera, const People& people,
                        const Person& person) {
    const QColor color = people.colorOf(person);
    const QRectF view({}, camera.size());
    outlinePolygon(overlay, view, color, 6);
    overlay.labels.append({{view.center().x(), 52},
                           Text::tr("Following %1 · Move to stop").arg(shortNameOf(person)),
                           Qt::white,
                           color});
}

} // namespace

void drawPeople(Overlay& overlay, const People& people, const ViewState& view, const Scene& scene) {
    const ViewCamera& camera = view.camera();
    qsizetype cameras = 0;
    for (const Other& other : people.others()) {
        if (other.peer == people.followed()) {
            drawFollowingFrame(overlay, camera, people, other.person);
        } else if (other.figure) {
            drawWalkersName(overlay, camera, people, other);
        } else if (other.view && view.settings().showsMarkers && ++cameras <= maxPeopleCameras) {
            drawPersonsCamera(overlay, camera, people, other);
        }
        drawDragger(overlay, camera, people, other, scene);
    }
    for (const PointedSpot& spot : people.spots()) {
        drawSpot(overlay, camera, people, spot);
    }
}

} // namespace diorama::drawing
