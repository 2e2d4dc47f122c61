// Which of a material's fields the inspector shows, and which values of an object come from its material.
#pragma once

#include "ui/panels/inspector/InspectedNodes.h"

namespace diorama {

/// The kinds that the field's row serves, without materials if the field does nothing for any of them.
KindSet withoutIdleMaterials(KindSet kinds, Field field, const Nodes& samples);

/// As `Node::value`, but `FromMesh` also for a shape that leaves this value to its material.
Value valueOverMaterial(const Node& node, Field field);
/// What stands in a field whose value these nodes leave to their material or their model.
QString inheritedValueText(const Nodes& samples);

} // namespace diorama
