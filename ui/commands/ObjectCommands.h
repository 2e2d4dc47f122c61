// Commands that copy nodes and change how they hang together. Each is one step.
#pragma once

#include "core/scene/Key.h"

#include <QList>
#include <glm/vec3.hpp>

namespace diorama {

class Workspace;

/// Keeps their places in the world, and says so where it cannot. They go in front of `before`, or last.
void reparent(Workspace& workspace, const QList<Key>& keys, Key parent, Key before = noKey);

void duplicateSelection(Workspace& workspace);
void groupSelection(Workspace& workspace);
void ungroupSelection(Workspace& workspace);

inline constexpr qsizetype maxArrayNodes = 200'000;

struct ArraySpec {
    /// Along the world's X, Y and Z, counting the original.
    glm::ivec3 counts{3, 1, 1};
    /// From one copy to the next, in metres.
    glm::dvec3 spacing{1};
};

/// A row, spaced to suit the selection's size.
ArraySpec suggestedArray(const Workspace& workspace);
/// Shows the copies while a dialog asks for the numbers; `previews().clear()` takes them away.
void previewArray(Workspace& workspace, const ArraySpec& spec);
void makeArray(Workspace& workspace, const ArraySpec& spec);

} // namespace diorama
