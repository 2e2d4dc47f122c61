#include "ui/presence/Easing.h"

#include <glm/gtc/quaternion.hpp>

namespace diorama {

CameraPose cameraPoseOf(const Viewpoint& view) {
    return {view.target, view.orientation, view.distance, view.fieldOfView, view.isOrthographic};
}

Viewpoint viewpointOf(const CameraPose& cameraPose) {
    return {cameraPose.target, cameraPose.orientation, cameraPose.distance, cameraPose.fieldOfView,
            cameraPose.isOrthographic};
}

Motion blended(const Motion& from, const Motion& to, double share) {
    Motion motion = to;
    motion.offset = glm::mix(from.offset, to.offset, share);
    if (from.degrees == 0 || from.turnAxis == to.turnAxis) {
        motion.degrees = glm::mix(from.degrees, to.degrees, share);
    }
    if (from.stretch == glm::dvec3(1) || from.stretchAxes == to.stretchAxes) {
        motion.stretch = glm::mix(from.stretch, to.stretch, share);
    }
    // With neither a turn nor a stretch, no pivot is sent.
    if (!to.pivot && to.degrees == 0 && to.stretch == glm::dvec3(1)) {
        motion.pivot = from.pivot;
    }
    return motion;
}

Viewpoint blended(const Viewpoint& from, const Viewpoint& to, double share) {
    Viewpoint view{.target = glm::mix(from.target, to.target, share),
                   .orientation = glm::normalize(glm::slerp(from.orientation, to.orientation, share)),
                   .distance = from.distance * std::pow(to.distance / from.distance, share),
                   .fieldOfView = glm::mix(from.fieldOfView, to.fieldOfView, share),
                   .isOrthographic = to.isOrthographic};
    // One who looks around turns about the eye, which would otherwise swing out, and through walls.
    if (glm::distance(from.eye(), to.eye()) < glm::distance(from.target, to.target)) {
        view.target += glm::mix(from.eye(), to.eye(), share) - view.eye();
    }
    return view;
}

} // namespace diorama
