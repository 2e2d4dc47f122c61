// The named faces of shapes, each of which can have a material of its own. The front is towards +Z.
#pragma once

#include "core/scene/Kind.h"

#include <QList>

namespace diorama {

enum class Face : quint8 {
    Top,
    Bottom,
    Front,
    Back,
    Left,
    Right,
    /// Around a cylinder or a cone.
    Side,
    Slope,
    Treads,
    Risers,
    /// The sides of an arch's opening.
    Inside,
    /// All of a sphere, a torus or a plane.
    Surface,
    /// All that cuts have laid open.
    Cut,
};

/// As files and scripts spell it: `top`.
QString nameOf(Face face);
/// In the user's language.
QString labelOf(Face face);

/// Those of an uncut shape.
QList<Face> facesOf(Kind shape);

} // namespace diorama
