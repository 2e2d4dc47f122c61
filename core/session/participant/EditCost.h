// Tells the Edits that are done in a moment from those that would keep a thread busy.
#pragma once

#include "core/edit/Edit.h"

namespace diorama {

/// Whether it is sure to touch few nodes of this Model.
bool isQuick(const Edit& edit, const Model& model);

} // namespace diorama
