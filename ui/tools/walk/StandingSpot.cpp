#include "ui/tools/walk/StandingSpot.h"

#include "core/physics/Cylinder.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

namespace diorama {

glm::dvec3 standingSpotAt(Workspace& workspace, QPointF pixel, double clearance) {
    Picker& picker = workspace.picker();
    const std::optional<SurfaceHit> seen = picker.footingAt(pixel);
    if (seen && seen->normal.y >= leastFloorNormal) {
        return seen->point;
    }
    glm::dvec3 above = picker.pointAt(pixel);
    if (seen) {
        const Ray away{seen->point + seen->normal * (clearance / 1000), seen->normal};
        const std::optional<NodeHit> opposite = picker.surfaceAlong(away);
        above += seen->normal * std::min(clearance, opposite ? opposite->distance / 2 : clearance);
    }
    const std::optional<NodeHit> floor = picker.surfaceAlong({above, {0, -1, 0}});
    return floor ? floor->point : glm::dvec3(above.x, 0, above.z);
}

} // namespace diorama
