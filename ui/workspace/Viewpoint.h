// Where someone looks from, and how. A plain value, so a picture can be drawn from one without a window.
#pragma once

#include "core/geometry/Bounds.h"
#include "core/scene/Scene.h"

#include <glm/ext/quaternion_double.hpp>

namespace diorama {

/// The orientation that looks along -Z once it is tilted up by `pitch` and turned left by `heading` degrees.
glm::dquat facing(double heading, double pitch);

struct Viewpoint {
    /// The point that is looked at, and orbited.
    glm::dvec3 target{0, 0.5, 0};
    glm::dquat orientation = facing(35, -25);
    double distance = 10;
    /// From top to bottom, in degrees. An orthographic view shows at every depth what this shows at the
    /// target.
    double fieldOfView = 45;
    bool isOrthographic = false;
    /// A scene camera's near and far planes. Otherwise they follow the distance.
    std::optional<glm::dvec2> clip;

    /// As a camera node of that scene sees it.
    static Viewpoint through(const Scene& scene, const Node& camera, double distance = 10);
    /// Facing the same way, with all of `bounds` in a picture of that width over height.
    Viewpoint framing(const Bounds& bounds, double aspect) const;

    glm::dvec3 forward() const;
    glm::dvec3 right() const;
    glm::dvec3 up() const;
    /// In degrees, as `facing` takes it.
    double heading() const;
    glm::dvec3 eye() const { return target - forward() * distance; }
    /// Half the height of what is seen at the target.
    double halfHeight() const;

    /// Negative when orthographic, so that zooming in cuts nothing away.
    double nearClip() const;
    double farClip() const;
    glm::dmat4 viewMatrix() const;
    /// In OpenGL's convention.
    glm::dmat4 projectionMatrix(double aspect) const;

    bool operator==(const Viewpoint&) const = default;
};

} // namespace diorama
