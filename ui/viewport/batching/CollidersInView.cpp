#include "ui/viewport/batching/CollidersInView.h"

#include "core/base/Text.h"
#include "ui/tools/Drawing.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>

namespace diorama::drawing {
namespace {

constexpr double smallestShownCollider = 4;

/// The largest on screen come first.
std::vector<RayCastIndex::Entry> shapesBySize(Workspace& workspace, const Frustum& frustum) {
    const std::array<glm::dvec4, 6> planes = frustum.planes();
    const glm::dvec4 depthRow = glm::transpose(frustum.matrix())[3];
    const auto farthestAlong = [](glm::dvec4 plane, const Bounds& box) {
        return glm::dot(plane, glm::dvec4(box.center(), 1)) +
               glm::dot(glm::abs(glm::dvec3(plane)), box.size()) / 2;
    };
    // By its nearest corner, so that a box is never smaller than one inside it.
    const auto pixelsOf = [&](const Bounds& box) {
        return glm::length(box.size()) * frustum.pixelsPerMetre() /
               std::max(-farthestAlong(-depthRow, box), 1e-9);
    };
    const std::optional<double> top = workspace.view().cutAway();
    std::vector<std::pair<double, RayCastIndex::Entry>> sized;
    for (const RayCastIndex::Entry& entry : workspace.picker().shapesWhere([&](const Bounds& box) {
             return pixelsOf(box) >= smallestShownCollider && box.min.y <= top.value_or(box.min.y) &&
                    std::ranges::all_of(planes,
                                        [&](glm::dvec4 plane) { return farthestAlong(plane, box) >= 0; });
         })) {
        sized.emplace_back(pixelsOf(entry.bounds), entry);
    }
    std::ranges::sort(sized, std::greater(),
                      [](const auto& each) { return std::pair(each.first, each.second.key); });
    std::vector<RayCastIndex::Entry> shapes;
    std::ranges::transform(sized, std::back_inserter(shapes), [](const auto& each) { return each.second; });
    return shapes;
}

} // namespace

QColor colorOfCollision(Collision form) {
    if (form == Collision::Mesh) {
        return {0xff, 0x5c, 0xd6};
    }
    return form == Collision::Box ? QColor(0xff, 0xd0, 0x2e) : QColor(0x2e, 0xf0, 0x8c);
}

CollidersInView CollidersInView::of(Workspace& workspace, ShownColliders& colliders, const Frustum& frustum) {
    CollidersInView found;
    qsizetype meshRoom = maxColliderTriangles;
    qsizetype otherRoom = maxColliderTriangles;
    // With less room than a terrain's chunk takes, no more meshes are made just to be counted.
    constexpr qsizetype leastMeshRoom = 10'000;
    for (const RayCastIndex::Entry& entry : shapesBySize(workspace, frustum)) {
        const Collision collision = colliders.collisionOf(entry.key);
        if (collision == Collision::None) {
            continue;
        }
        if (found.whole.size() + found.cornersOnly.size() == maxShownColliders) {
            found.areSomeLeftOut = true;
            break;
        }
        if (collision == Collision::Mesh && meshRoom < leastMeshRoom) {
            found.cornersOnly.emplace_back(collision, entry.bounds);
        } else if (const std::optional<PlacedCollider> placed = colliders.of(entry.key)) {
            const Collider& collider = *placed->collider;
            qsizetype& room = collider.form() == Collision::Mesh ? meshRoom : otherRoom;
            if (collider.triangleCount() > room) {
                found.cornersOnly.emplace_back(collider.form(), entry.bounds);
            } else {
                room -= collider.triangleCount();
                found.whole.push_back(*placed);
            }
        }
    }
    return found;
}

Overlay CollidersInView::legend(QSizeF view) const {
    constexpr double gap = 22;
    constexpr double aboveBottom = 24;
    const QFontMetricsF font(QGuiApplication::font());
    Overlay overlay;
    double width = 0;
    const auto add = [&](const QString& text, const QColor& color) {
        const double own = font.horizontalAdvance(text) + gap;
        overlay.labels.append({{width + own / 2, view.height() - aboveBottom}, text, color, plateColor});
        width += own;
    };
    if (whole.empty() && cornersOnly.empty()) {
        add(Text::tr("Nothing in view collides"), neutralColor);
    } else {
        for (Collision form : {Collision::Box, Collision::Convex, Collision::Mesh}) {
            add(labelOf(form), colorOfCollision(form));
        }
    }
    if (areSomeLeftOut) {
        add(Text::tr("Only the largest %L1 are shown").arg(maxShownColliders), neutralColor);
    } else if (!cornersOnly.empty()) {
        add(Text::tr("Some show only their corners"), neutralColor);
    }
    for (Overlay::Caption& label : overlay.labels) {
        label.center.rx() += (view.width() - width) / 2;
    }
    return overlay;
}

} // namespace diorama::drawing
