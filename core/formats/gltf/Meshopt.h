// Decompresses a buffer view that has EXT_meshopt_compression, or its successor from Khronos.
#pragma once

#include "core/formats/gltf/GltfValue.h"

namespace diorama {

/// The extension that says where the view's compressed bytes are, if it has one.
GltfValue meshoptFormOf(GltfValue view);

/// It fails for what would take more than `room` bytes.
Result<QByteArray> decodeMeshopt(GltfValue form, QByteArrayView bytes, qint64 room);

} // namespace diorama
