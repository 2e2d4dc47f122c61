// Reads 3MF: its core, and its extensions for materials and for production.
#pragma once

#include "core/formats/PackageBuilder.h"

namespace diorama {

void readThreeMf(PackageBuilder& builder);

} // namespace diorama
