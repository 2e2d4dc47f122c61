// Flat things over the picture, as one list of smooth-edged triangles: see resources/shaders/overlay.frag.
#pragma once

#include "ui/tools/Overlay.h"
#include "ui/viewport/overlay/Atlas.h"

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <vector>

namespace diorama::drawing {

class OverlayGeometry {
public:
    struct Corner {
        /// In device pixels from the top left. Qt3D insists on a third number.
        glm::vec3 position;
        /// Along and across a line from its middle, its half length and its radius. With a negative radius, a
        /// place in the atlas.
        glm::vec4 shape;
        glm::vec4 color;
    };

    /// All that is added is in logical pixels, and lies over what came before.
    OverlayGeometry(Atlas& atlas, double pixelRatio);

    void add(const Overlay& overlay);
    void addLine(const Overlay::Line& line);
    void addIcon(const QString& name, QPointF center, int side, const QColor& color);

    const std::vector<Corner>& corners() const { return m_corners; }

private:
    void addTriangles(const QList<Overlay::Triangle>& triangles);
    void addCaption(const Overlay::Caption& caption);
    void addSprite(QRect place, QPointF center, const QColor& color);
    void addCorner(QPointF position, glm::vec4 shape, const QColor& color);

    Atlas& m_atlas;
    double m_pixelRatio;
    std::vector<Corner> m_corners;
};

} // namespace diorama::drawing
