// What a list of changes or conflicts says of one of a type's fields.
#pragma once

#include "core/scene/Scene.h"
#include "core/scene/types/TypeField.h"

namespace diorama {

/// `Whole number, from 0 to 100, default 50`. Beside another version of the field, it names only what differs
/// from that.
QString fieldInWords(const TypeField& field, const TypeField* otherVersion);

} // namespace diorama
