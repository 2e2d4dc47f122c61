// Where nodes are in the world, which follows from their own transforms and those of their parents.
#pragma once

#include "core/scene/Scene.h"

namespace diorama {

/// The identity for `noKey`, or for a node that is not there.
glm::dmat4 worldMatrix(const Scene& scene, Key key);

/// Calls `visit(node, worldMatrix)` for the nodes under `parent`, generated ones too, parents first and
/// siblings in order. It returns whether to go on into that node's children.
void walk(const Scene& scene, Key parent, const std::function<bool(const Node&, const glm::dmat4&)>& visit);

} // namespace diorama
