#include "ui/workspace/CameraFrame.h"

#include "ui/workspace/ViewCamera.h"

#include <glm/trigonometric.hpp>

namespace diorama {

double frameAspectOf(const Node& camera) {
    const double aspect = camera.get<float>(Field::Aspect);
    return aspect > 0 ? aspect : 16.0 / 9;
}

double wideningFor(const Node& camera, double viewAspect) {
    return std::max(frameAspectOf(camera) / viewAspect, 1.0);
}

double widened(double fieldOfView, double factor) {
    const double wider = 2 * glm::degrees(std::atan(std::tan(glm::radians(fieldOfView) / 2) * factor));
    return factor == 1 ? fieldOfView : std::clamp(wider, 1.0, 179.0);
}

Viewpoint framedThrough(const Scene& scene, const Node& camera, const ViewCamera& view, double distance) {
    Viewpoint framed = Viewpoint::through(scene, camera, distance);
    framed.fieldOfView = widened(framed.fieldOfView, wideningFor(camera, view.aspect()));
    return framed;
}

} // namespace diorama
