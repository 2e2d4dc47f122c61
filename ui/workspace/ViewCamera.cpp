#include "ui/workspace/ViewCamera.h"

#include <glm/gtc/quaternion.hpp>

namespace diorama {
namespace {

constexpr double closestDistance = 1e-3;
constexpr double furthestDistance = 1e6;

/// Leaves a scene camera's planes behind, which would cut the scene once one moves away.
Viewpoint freed(Viewpoint view) {
    view.clip.reset();
    return view;
}

} // namespace

void ViewCamera::setViewpoint(const Viewpoint& viewpoint, Key sceneCamera) {
    if (viewpoint != m_viewpoint || sceneCamera != m_sceneCamera) {
        m_viewpoint = viewpoint;
        m_sceneCamera = sceneCamera;
        emit changed();
    }
}

void ViewCamera::setSize(QSizeF size) {
    if (!size.isEmpty() && size != m_size) {
        m_size = size;
        emit changed();
    }
}

Ray ViewCamera::rayThrough(QPointF pixel) const {
    const Viewpoint& view = m_viewpoint;
    const double scale = metresPerPixel(view.target);
    const glm::dvec3 aside = view.right() * (pixel.x() - m_size.width() / 2) * scale +
                             view.up() * (m_size.height() / 2 - pixel.y()) * scale;
    if (view.isOrthographic) {
        return {view.eye() + aside + view.forward() * view.nearClip(), view.forward()};
    }
    return {view.eye(), glm::normalize(view.forward() * view.distance + aside)};
}

std::optional<QPointF> ViewCamera::project(glm::dvec3 point) const {
    const Viewpoint& view = m_viewpoint;
    const glm::dvec3 seen = glm::inverse(view.orientation) * (point - view.eye());
    if (!view.isOrthographic && !(-seen.z > view.nearClip() / 2)) {
        return {};
    }
    return QPointF(m_size.width(), m_size.height()) / 2 + QPointF(seen.x, -seen.y) / metresPerPixel(point);
}

double ViewCamera::metresPerPixel(glm::dvec3 at) const {
    const Viewpoint& view = m_viewpoint;
    const double depth = view.isOrthographic
                             ? view.distance
                             : std::max(glm::dot(at - view.eye(), view.forward()), view.nearClip() / 2);
    return 2 * view.halfHeight() * depth / view.distance / m_size.height();
}

void ViewCamera::orbit(double heading, double pitch, glm::dvec3 pivot) {
    Viewpoint view = freed(m_viewpoint);
    const double oldPitch = glm::degrees(std::asin(std::clamp(view.forward().y, -1.0, 1.0)));
    view.orientation = facing(view.heading() + heading, std::clamp(oldPitch + pitch, -90.0, 90.0));
    view.target = pivot + view.orientation * glm::inverse(m_viewpoint.orientation) * (view.target - pivot);
    if (std::exchange(m_orbitRestoresPerspective, false)) {
        view.isOrthographic = false;
    }
    setViewpoint(view);
}

void ViewCamera::moveBy(glm::dvec3 offset) {
    Viewpoint view = freed(m_viewpoint);
    view.target += offset;
    setViewpoint(view);
}

void ViewCamera::zoom(double factor, glm::dvec3 towards) {
    Viewpoint view = freed(m_viewpoint);
    const double depth = glm::dot(towards - view.eye(), view.forward());
    if (view.isOrthographic) {
        towards += view.forward() * (view.distance - depth);
    } else if (depth > closestDistance && (depth > view.distance * 3 || depth < view.distance / 3)) {
        // The target moves to the depth of what is zoomed at, so that orbiting and clipping suit its scale.
        view.target = view.eye() + view.forward() * depth;
        view.distance = depth;
    }
    factor = std::clamp(factor, closestDistance / view.distance, furthestDistance / view.distance);
    view.target = towards + (view.target - towards) * factor;
    view.distance *= factor;
    setViewpoint(view);
}

void ViewCamera::refocus(double distance) {
    Viewpoint view = freed(m_viewpoint);
    view.distance = std::clamp(distance, closestDistance, furthestDistance);
    view.target = m_viewpoint.eye() + view.forward() * view.distance;
    setViewpoint(view);
}

void ViewCamera::frame(const Bounds& bounds) {
    setViewpoint(freed(m_viewpoint).framing(bounds, aspect()));
}

void ViewCamera::lookFrom(glm::dvec3 side) {
    Viewpoint view = freed(m_viewpoint);
    view.orientation = facing(side.y == 0 ? glm::degrees(std::atan2(side.x, side.z)) : 0, -90 * side.y);
    m_orbitRestoresPerspective = m_orbitRestoresPerspective || !view.isOrthographic;
    view.isOrthographic = true;
    setViewpoint(view);
}

void ViewCamera::setOrthographic(bool isOrthographic) {
    Viewpoint view = freed(m_viewpoint);
    view.isOrthographic = isOrthographic;
    m_orbitRestoresPerspective = false;
    setViewpoint(view);
}

} // namespace diorama
