#include "ui/workspace/Picker.h"

#include "core/scene/Hierarchy.h"
#include "ui/workspace/Workspace.h"

#include <QLineF>

namespace diorama {
namespace {

constexpr double markerReach = 14;
constexpr double vertexReach = 40;
constexpr size_t maxShapesSearchedForVertex = 64;

QRectF squareAround(QPointF pixel, double reach) {
    return {pixel - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)};
}

/// Never of zero size, unless it is all behind the eye. A box that is partly behind covers everything.
QRectF onScreen(const Bounds& box, const glm::dmat4& toClip, QSizeF size) {
    Bounds seen;
    int behind = 0;
    for (int index = 0; index < 8; ++index) {
        const glm::dvec4 corner =
            toClip * glm::dvec4(index & 1 ? box.max.x : box.min.x, index & 2 ? box.max.y : box.min.y,
                                index & 4 ? box.max.z : box.min.z, 1);
        behind += corner.w > 0 ? 0 : 1;
        seen.include(glm::dvec3(corner.x / corner.w + 1, 1 - corner.y / corner.w, 0) / 2.0);
    }
    if (behind > 0) {
        return behind == 8 ? QRectF() : squareAround({}, 1e9);
    }
    return QRectF(QPointF(seen.min.x * size.width(), seen.min.y * size.height()),
                  QPointF(seen.max.x * size.width(), seen.max.y * size.height()))
        .adjusted(-0.5, -0.5, 0.5, 0.5);
}

double areaOf(const QRectF& box) {
    return box.width() * box.height();
}

} // namespace

void Picker::follow(const Patch& shown) {
    for (const auto& [before, after] : shown) {
        m_index.noteChange(before.get(), after.get());
    }
}

Key Picker::nodeAt(QPointF pixel) {
    const Ray ray = m_workspace.camera().rayThrough(pixel);
    const auto hit = m_index.cast(scene(), ray, [&](const Entry& entry) { return isPickable(entry); });
    Key nearest = hit ? hit->key : noKey;
    double nearestGap = markerReach;
    searchScreen(squareAround(pixel, markerReach), [&](const Entry& entry, const QRectF& seen) {
        const double gap = QLineF(pixel, seen.center()).length();
        // A light often sits just inside its lamp, so a marker wins unless it is well behind the surface.
        const double depth = glm::dot(entry.bounds.min - ray.origin, ray.direction) -
                             2 * markerReach * m_workspace.camera().metresPerPixel(entry.bounds.min);
        if (!entry.isShape && gap < nearestGap && isPickable(entry) && (!hit || depth < hit->distance)) {
            nearest = entry.key;
            nearestGap = gap;
        }
    });
    return nearest;
}

QList<Key> Picker::nodesIn(const QRectF& box) {
    QList<Key> keys;
    searchScreen(box, [&](const Entry& entry, const QRectF& seen) {
        if (areaOf(seen & box) >= areaOf(seen) / 3 && isPickable(entry)) {
            keys.append(entry.key);
        }
    });
    return keys;
}

QList<Key> Picker::pickable() {
    QList<Key> keys;
    m_index.search(
        scene(), [](const Bounds&) { return true; },
        [&](const Entry& entry) {
            if (!entry.isLocked && isInView(entry.key)) {
                keys.append(entry.key);
            }
        });
    std::ranges::sort(keys);
    return keys;
}

Key Picker::wholeOf(Key key, Key entered) const {
    const Node* active = scene().find(m_workspace.selection().active());
    QSet<Key> open;
    for (Key inner : {entered, active ? active->parent : noKey}) {
        for (const Node* node = scene().find(inner); node; node = scene().find(node->parent)) {
            open.insert(node->key);
        }
    }
    Key whole = key;
    for (const Node* node = scene().find(key); node && !open.contains(node->key);
         node = scene().find(node->parent)) {
        if (node->kind == Kind::Group && isInView(node->key)) {
            whole = node->key;
        }
    }
    return whole;
}

QList<Key> Picker::wholesOf(const QList<Key>& keys) const {
    // Siblings share their answer, unless it is the node itself.
    QHash<Key, Key> groupAround{{noKey, noKey}};
    QList<Key> wholes;
    for (Key key : keys) {
        const Key parent = scene().find(key)->parent;
        if (!groupAround.contains(parent)) {
            const Key whole = wholeOf(key);
            groupAround.insert(parent, whole == key ? noKey : whole);
        }
        const Key group = groupAround.value(parent);
        wholes.append(group == noKey ? key : group);
    }
    return wholes;
}

std::optional<NodeHit> Picker::surfaceAlong(const Ray& ray, const QSet<Key>& ignored) {
    return m_index.cast(scene(), ray, [&](const Entry& entry) {
        return !ignored.contains(entry.key) && isInView(entry.key);
    });
}

std::optional<SurfaceHit> Picker::footingAt(QPointF pixel, const QSet<Key>& ignored) {
    const ViewCamera& camera = m_workspace.camera();
    const Ray ray = camera.rayThrough(pixel);
    if (const auto hit = surfaceAlong(ray, ignored)) {
        return *hit;
    }
    const auto ground = meetPlane(ray, glm::dvec3(0), {0, 1, 0});
    if (ground && glm::distance(*ground, camera.viewpoint().target) < 3 * camera.viewpoint().distance) {
        return SurfaceHit{glm::distance(ray.origin, *ground), {ground->x, 0, ground->z}};
    }
    return {};
}

glm::dvec3 Picker::pointAt(QPointF pixel) {
    if (const auto footing = footingAt(pixel)) {
        return footing->point;
    }
    const Viewpoint& view = m_workspace.camera().viewpoint();
    return meetPlane(m_workspace.camera().rayThrough(pixel), view.target, view.forward())
        .value_or(view.target);
}

std::optional<glm::dvec3> Picker::vertexNear(QPointF pixel, const std::function<bool(Key)>& accepts) {
    const ViewCamera& camera = m_workspace.camera();
    const Ray ray = camera.rayThrough(pixel);
    const auto depthOf = [&](glm::dvec3 point) { return glm::dot(point - ray.origin, ray.direction); };
    std::vector<std::pair<double, Key>> shapes;
    searchScreen(squareAround(pixel, vertexReach), [&](const Entry& entry, const QRectF&) {
        if (entry.isShape && accepts(entry.key) && isInView(entry.key)) {
            shapes.emplace_back(depthOf(entry.bounds.center()), entry.key);
        }
    });
    std::ranges::sort(shapes);
    shapes.resize(std::min(shapes.size(), maxShapesSearchedForVertex));

    std::optional<glm::dvec3> nearest;
    double nearestGap = vertexReach;
    for (const auto& [depth, key] : shapes) {
        const glm::dmat4 matrix = worldMatrix(scene(), key);
        for (const Vertex& vertex : meshOf(scene().find(key)->kind)->vertices) {
            const glm::dvec3 point = matrix * glm::dvec4(vertex.position, 1);
            const auto seen = camera.project(point);
            const double gap = seen ? QLineF(pixel, *seen).length() : vertexReach;
            // Of two that are in line, as in a straight view, the one in front is meant.
            const bool isInLine = nearest && std::abs(gap - nearestGap) < 0.01;
            if (isInLine ? depthOf(point) < depthOf(*nearest) : gap < nearestGap) {
                nearest = point;
                nearestGap = gap;
            }
        }
    }
    return nearest;
}

bool Picker::isSelected(Key key) const {
    const Node* node = scene().find(key);
    while (node && !m_workspace.selection().contains(node->key)) {
        node = scene().find(node->parent);
    }
    return node != nullptr;
}

bool Picker::isInView(Key key) const {
    const QSet<Key>& isolation = m_workspace.isolation();
    if (isolation.isEmpty()) {
        return true;
    }
    const Node* node = scene().find(key);
    while (node && !isolation.contains(node->key)) {
        node = scene().find(node->parent);
    }
    return node != nullptr;
}

const Scene& Picker::scene() const {
    return m_workspace.previews().scene();
}

bool Picker::isPickable(const Entry& entry) const {
    const bool isDrawn = entry.isShape || (m_workspace.settings().showsMarkers &&
                                           entry.key != m_workspace.camera().sceneCamera());
    return isDrawn && !entry.isLocked && isInView(entry.key);
}

void Picker::searchScreen(const QRectF& box, const std::function<void(const Entry&, const QRectF&)>& visit) {
    const ViewCamera& camera = m_workspace.camera();
    const glm::dmat4 toClip =
        camera.viewpoint().projectionMatrix(camera.aspect()) * camera.viewpoint().viewMatrix();
    QRectF seen;
    m_index.search(
        scene(),
        [&](const Bounds& bounds) {
            seen = onScreen(bounds, toClip, camera.size());
            return seen.intersects(box);
        },
        [&](const Entry& entry) { visit(entry, seen); });
}

} // namespace diorama
