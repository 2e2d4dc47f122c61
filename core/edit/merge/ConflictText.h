// A conflict as a sentence.
#pragma once

#include "core/edit/merge/Conflict.h"

namespace diorama {

/// As `Conflict::text`, with the names that the stored scene has for parts, materials and prefabs.
QString conflictText(const Conflict& conflict, const Scene& scene);

} // namespace diorama
