// Reads an OBJ with its MTL files.
#pragma once

#include <QtGlobal>

namespace diorama {

class PackageBuilder;

inline constexpr qint64 maxMtlFileBytes = 64 << 20;

void readObj(PackageBuilder& builder);

} // namespace diorama
