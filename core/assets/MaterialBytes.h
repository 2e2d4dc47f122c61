// A material in the head of a mesh blob.
#pragma once

#include "core/base/Bytes.h"
#include "core/geometry/Material.h"

namespace diorama {

void writeMaterial(ByteWriter& out, const Material& material);
Material readMaterial(ByteReader& in);

} // namespace diorama
