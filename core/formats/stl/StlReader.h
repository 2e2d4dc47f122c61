// Reads STL, as text or binary.
#pragma once

namespace diorama {

class PackageBuilder;

void readStl(PackageBuilder& builder);

} // namespace diorama
