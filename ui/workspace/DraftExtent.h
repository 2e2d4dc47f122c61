// Measures nodes of a window's draft, with the meshes that the window has loaded.
#pragma once

#include "core/authoring/Extent.h"

namespace diorama {

class Workspace;

/// The workspace must outlive it.
MeshLookup meshesOf(const Workspace& workspace);

Bounds extentOf(const Workspace& workspace, const QList<Key>& keys);

} // namespace diorama
