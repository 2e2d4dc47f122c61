// Reads FBX, binary and text, from version 6 on.
#pragma once

#include "core/formats/PackageBuilder.h"

namespace diorama {

void readFbx(PackageBuilder& builder);

} // namespace diorama
