// Make Prefab, Unpack and Make Unique move work between an instance, its parts and a definition. Laying such
// a step's Patch over a later scene, value by value, would leave later work behind on the wrong side.
#pragma once

#include "core/edit/Patch.h"

namespace diorama {

/// For the Patch of a step that is reverted or applied again. It fails for one of those steps if what it
/// would take away has been worked on since. Of any other, it leaves out the deletion of a resource that has
/// a new use.
Result<Patch> fitToPrefabs(const Patch& patch, const Scene& scene);

} // namespace diorama
