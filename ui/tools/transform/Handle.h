// What a gizmo can be taken by, and where the gizmo stands.
#pragma once

#include "ui/workspace/Settings.h"

#include <QPointF>
#include <glm/mat3x3.hpp>

#include <optional>

namespace diorama {

class ViewCamera;
class Workspace;

struct Handle {
    enum class Shape {
        Axis,
        /// The two axes other than `axis`.
        Plane,
        /// Moves across the view, turns about the line of sight, or scales evenly.
        Free,
        /// The object itself, which slides at its level.
        Body,
    };

    Shape shape = Shape::Free;
    int axis = 0;

    bool operator==(const Handle&) const = default;
};

struct GizmoFrame {
    glm::dvec3 origin{0};
    glm::dmat3 axes{1};
};

/// Of the movable selection as it is drawn; nothing if there is none. One node always scales along its own
/// axes, since any others would shear it.
std::optional<GizmoFrame> gizmoFrameOf(const Workspace& workspace, GizmoMode mode, bool isLocal);

/// How directions at one point of the world look on screen, whatever its distance.
struct ScreenFrame {
    QPointF centre;
    glm::dvec3 toViewer{0, 0, 1};
    /// Columns are the world's axes, of about one pixel where they lie across the view.
    glm::dmat3 projection{1};

    /// Nothing for a point behind the eye.
    static std::optional<ScreenFrame> at(const ViewCamera& camera, glm::dvec3 point);

    QPointF along(glm::dvec3 direction) const;
};

} // namespace diorama
