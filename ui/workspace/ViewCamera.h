// One window's camera: a Viewpoint, the size of the viewport, and the ways of moving about.
// Points on screen are in logical pixels from the top left.
#pragma once

#include "core/geometry/RayCast.h"
#include "ui/workspace/Viewpoint.h"

#include <QObject>
#include <QPointF>
#include <QSizeF>

namespace diorama {

class ViewCamera : public QObject {
    Q_OBJECT

public:
    const Viewpoint& viewpoint() const { return m_viewpoint; }
    /// `sceneCamera` is the node that it looks through, if any.
    void setViewpoint(const Viewpoint& viewpoint, Key sceneCamera = noKey);
    /// `noKey` unless it looks through one, whose marker is then not drawn. Any move ends that.
    Key sceneCamera() const { return m_sceneCamera; }

    QSizeF size() const { return m_size; }
    /// The viewport calls this.
    void setSize(QSizeF size);
    double aspect() const { return m_size.width() / m_size.height(); }

    Ray rayThrough(QPointF pixel) const;
    /// Nothing for a point behind the eye.
    std::optional<QPointF> project(glm::dvec3 point) const;
    double metresPerPixel(glm::dvec3 at) const;

    /// Turns by degrees about `pivot`, keeping the horizon level. About the eye, that is looking around.
    void orbit(double heading, double pitch, glm::dvec3 pivot);
    void moveBy(glm::dvec3 offset);
    /// Below 1 is closer. `towards` stays where it is on screen.
    void zoom(double factor, glm::dvec3 towards);
    /// Moves the target along the line of sight, and leaves the eye where it is.
    void refocus(double distance);
    void frame(const Bounds& bounds);
    /// One of the six straight views, from that side. It is orthographic until the next orbit.
    void lookFrom(glm::dvec3 side);
    void setOrthographic(bool isOrthographic);

signals:
    void changed();

private:
    Viewpoint m_viewpoint;
    QSizeF m_size{960, 600};
    Key m_sceneCamera = noKey;
    bool m_orbitRestoresPerspective = false;
};

} // namespace diorama
