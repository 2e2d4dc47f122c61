// Which shape a cut is taken out of, and why one may not be.
#pragma once

#include "core/scene/Scene.h"

namespace diorama {

inline bool isCut(const Node& node) {
    return node.has(Field::Cut);
}

/// The nearest above the node, through groups, instances and models. It may be a cut itself. Null if there is
/// none.
const Node* shapeAbove(const Scene& scene, const Node& node);

/// Whether the cut has a shape above it that can be cut.
bool hasShapeToCut(const Scene& scene, const Node& cut);

/// For a node of a shown scene: a sentence that says why it, or the cuts in it, are not taken out as they
/// should be. Empty if all is well.
QString cutProblemOf(const Scene& shown, const Node& node);

} // namespace diorama
