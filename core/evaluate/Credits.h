// Who made the models that a scene shows, and under which licences.
#pragma once

#include "core/scene/Scene.h"

#include <QStringList>

namespace diorama {

/// Each once, in the outliner's order. Hidden objects do not count, as no export has them.
QStringList creditsInUse(const Scene& scene);

/// Whether it came from an imported file, and is not that model's top node.
bool isPartOfModel(const Node& node);

/// The node's own, or else the nearest above it. A model with none does not get that of the model it stands
/// on.
QString creditAt(const Scene& scene, Key key);

/// The credit of the nearest node above that has one, for a part that leaves its model. Empty if the part has
/// its own, or cannot have one.
QString inheritedCredit(const Scene& scene, const Node& part);

} // namespace diorama
