// What a glTF file says of itself as a whole: who made it, its licence, and its outermost extras.
#pragma once

#include "core/formats/gltf/GltfFile.h"

namespace diorama {

bool isOurExport(const GltfFile& file);
/// What an export of ours holds in `asset.extras.diorama`: see GltfFileNotes.h.
GltfValue ownNotesOf(const GltfFile& file);

/// From `asset.copyright`, from `asset.extras` as Sketchfab writes them, and from XMP. Empty if none names an
/// author or a licence.
QString creditOfGltf(const GltfFile& file);

/// The JSON of what is carried for the whole file and its scene. Empty if there is nothing.
QByteArray carriedOfFile(const GltfFile& file, GltfValue scene);

} // namespace diorama
