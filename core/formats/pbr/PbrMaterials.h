// Reads the loose pictures of a texture pack, and arranges them as glTF's five. A picture that fits as it is
// keeps its bytes.
#pragma once

#include "core/import/materials/ImportMaterials.h"

namespace diorama {

using StorePicture = std::function<Result<AssetName>(QByteArrayView picture)>;

/// A picture that cannot be read is left out with a notice. It fails if that leaves no material.
Result<ImportedMaterials> readPbrMaterials(const QStringList& paths, const StorePicture& store,
                                           const std::function<void(double)>& progress);

} // namespace diorama
