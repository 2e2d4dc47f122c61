// A reader moves a model at map coordinates to the origin, by an amount that follows from the model's bounds.
// So the amount may differ when the file is read again, and version 1 did not move such a model at all.
#pragma once

#include "core/import/Counterparts.h"

namespace diorama {

/// Moves the reloaded nodes in `after` by that difference, so that the model, and all that people have put
/// under it, stays where it was in `before`.
void offsetNewMapOrigin(Scene& after, const Scene& before, const Counterparts& counterparts,
                        const ImportedFile& model);

} // namespace diorama
