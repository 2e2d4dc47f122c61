// The ring that shows where a brush reaches.
#pragma once

#include "ui/tools/Overlay.h"

#include <glm/vec3.hpp>

#include <functional>

namespace diorama {

class ViewCamera;

struct BrushCursor {
    glm::dvec3 centre{0};
    glm::dvec3 normal{0, 1, 0};
    double radius = 1;
    /// It takes something away.
    bool isReversed = false;
    /// Puts a point of the ring on the ground. Without it, the ring is flat.
    std::function<glm::dvec3(glm::dvec3)> drape;

    void draw(Overlay& overlay, const ViewCamera& camera) const;
};

} // namespace diorama
