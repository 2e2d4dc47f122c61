// Who made the models that a scene shows, and under which licences.
#pragma once

#include "core/scene/Scene.h"

#include <QStringList>

namespace diorama {

/// Each once, in the outliner's order. Hidden objects do not count, as no export has them.
QStringList creditsInUse(const Scene& scene);

} // namespace diorama
