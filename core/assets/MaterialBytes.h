// A material in the head of a mesh blob.
#pragma once

#include "core/base/Bytes.h"
#include "core/geometry/Material.h"

namespace diorama {

void writeMaterial(ByteWriter& out, const Material& material);
Material readMaterial(ByteReader& in);

/// These are for what the second layout of a mesh blob adds to a material.
bool hasAdditions(const Material& material);
void writeAdditions(ByteWriter& out, const Material& material);
void readAdditions(ByteReader& in, Material& material);

void writeCarried(ByteWriter& out, const Properties& carried);
Properties readCarried(ByteReader& in);

} // namespace diorama
