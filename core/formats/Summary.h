// What `diorama-cli info` tells of a file. All but `nodes` leave out what is hidden, as an export does.
#pragma once

#include "core/formats/Package.h"

namespace diorama {

struct Summary {
    qint64 nodes = 0;
    /// Shapes count too.
    qint64 meshNodes = 0;
    /// Once for each copy.
    qint64 triangles = 0;
    qint64 lights = 0;
    qint64 cameras = 0;
    /// Tight around the vertices, in the world.
    Bounds bounds;
};

Summary summarize(Package& package);

} // namespace diorama
