// The three axes in the corner of the view. A click on an end looks from that side.
#pragma once

#include "ui/tools/Overlay.h"

#include <glm/vec3.hpp>

#include <optional>

namespace diorama {

class ViewCamera;

class AxisWidget {
public:
    explicit AxisWidget(const ViewCamera& camera) : m_camera(camera) {}

    bool contains(QPointF pixel) const;
    /// The side that a click there looks from: the far one, if one looks from that side already.
    std::optional<glm::dvec3> sideAt(QPointF pixel) const;
    QPointF endOf(glm::dvec3 side) const;

    void draw(Overlay& overlay, std::optional<QPointF> cursor) const;

private:
    QPointF centre() const;
    /// The furthest first.
    std::array<glm::dvec3, 6> sides() const;
    std::optional<glm::dvec3> endAt(QPointF pixel) const;

    const ViewCamera& m_camera;
};

} // namespace diorama
