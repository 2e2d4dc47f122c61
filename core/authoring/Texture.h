// Puts a picture on shapes and models.
#pragma once

#include "core/edit/Edit.h"

namespace diorama {

/// The shapes and meshes among the nodes and under them.
QList<Key> surfacesUnder(const Scene& scene, const QList<Key>& keys);

/// A node that had no picture also turns white.
Edit texturing(const Scene& scene, const QList<Key>& keys, const AssetName& picture);

} // namespace diorama
