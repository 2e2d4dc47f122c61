#include "ui/workspace/Viewpoint.h"

#include "core/evaluate/WorldTransform.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace diorama {

glm::dquat facing(double heading, double pitch) {
    return glm::angleAxis(glm::radians(heading), glm::dvec3(0, 1, 0)) *
           glm::angleAxis(glm::radians(pitch), glm::dvec3(1, 0, 0));
}

Viewpoint Viewpoint::through(const Scene& scene, const Node& camera, double distance) {
    const Transform world = decompose(worldMatrix(scene, camera.key)).transform;
    const double near = camera.get<float>(Field::NearClip);
    Viewpoint view{.orientation = glm::normalize(glm::dquat(world.rotation)),
                   .distance = distance,
                   .fieldOfView = camera.get<float>(Field::FieldOfView),
                   .clip =
                       glm::dvec2(near, std::max<double>(camera.get<float>(Field::FarClip), near * 1.01))};
    if (const double height = camera.get<float>(Field::ViewHeight); height > 0) {
        view.isOrthographic = true;
        view.distance *= height / 2 / view.halfHeight();
    }
    view.target = glm::dvec3(world.position) + view.forward() * view.distance;
    return view;
}

Viewpoint Viewpoint::framing(const Bounds& bounds, double aspect) const {
    const double radius = glm::length(bounds.size()) / 2;
    if (bounds.isEmpty() || !std::isfinite(radius)) {
        return *this;
    }
    constexpr double margin = 1.15;
    constexpr double distanceFromPoint = 6;
    const double slope = std::tan(glm::radians(fieldOfView) / 2) / margin;
    Viewpoint framed = *this;
    framed.clip.reset();
    framed.target = bounds.center();
    framed.distance = radius > 1e-6 ? radius * margin : distanceFromPoint;
    for (int index = 0; index < 8; ++index) {
        const glm::dvec3 side(index & 1, index >> 1 & 1, index >> 2);
        const glm::dvec3 corner = glm::inverse(orientation) * ((side - 0.5) * bounds.size());
        const double reach = std::max(std::abs(corner.x) / aspect, std::abs(corner.y));
        framed.distance = std::max(framed.distance, reach / slope + (isOrthographic ? 0 : corner.z));
    }
    return framed;
}

glm::dvec3 Viewpoint::forward() const {
    return orientation * glm::dvec3(0, 0, -1);
}

glm::dvec3 Viewpoint::right() const {
    return orientation * glm::dvec3(1, 0, 0);
}

glm::dvec3 Viewpoint::up() const {
    return orientation * glm::dvec3(0, 1, 0);
}

double Viewpoint::heading() const {
    return glm::degrees(std::atan2(-right().z, right().x));
}

double Viewpoint::halfHeight() const {
    return distance * std::tan(glm::radians(fieldOfView) / 2);
}

double Viewpoint::nearClip() const {
    if (clip) {
        return clip->x;
    }
    return isOrthographic ? -farClip() : distance / 100;
}

double Viewpoint::farClip() const {
    if (clip) {
        return clip->y;
    }
    // Orthographic depth is spread evenly, so a wide range would cost precision up close.
    return isOrthographic ? std::max(distance * 50, 200.0) : std::max(distance * 500, 2000.0);
}

glm::dmat4 Viewpoint::viewMatrix() const {
    return glm::translate(glm::mat4_cast(glm::inverse(orientation)), -eye());
}

glm::dmat4 Viewpoint::projectionMatrix(double aspect) const {
    if (isOrthographic) {
        const double half = halfHeight();
        return glm::ortho(-half * aspect, half * aspect, -half, half, nearClip(), farClip());
    }
    return glm::perspective(glm::radians(fieldOfView), aspect, nearClip(), farClip());
}

} // namespace diorama
