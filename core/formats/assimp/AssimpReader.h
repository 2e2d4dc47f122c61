// Reads FBX.
#pragma once

namespace diorama {

class PackageBuilder;

void readWithAssimp(PackageBuilder& builder);

} // namespace diorama
