// Who made the models that a scene shows, and under which licences.
#pragma once

#include "core/scene/Scene.h"

#include <QStringList>

namespace diorama {

/// Each once, in the outliner's order. Hidden objects do not count, as no export has them.
QStringList creditsInUse(const Scene& scene);

/// The credit of the nearest node above that has one, for a part that leaves its model. Empty if the part has
/// its own, or cannot have one.
QString inheritedCredit(const Scene& scene, const Node& part);

} // namespace diorama
