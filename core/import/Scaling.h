// Brings a model that was not made in metres to its true size. The scale goes into the vertices and into the
// nodes' `sourceUnit`, as the unit of an OBJ does, so the model has a scale of 1 and anyone can reload it.
#pragma once

#include "core/import/Conversion.h"

namespace diorama {

/// The model at this many times the size that its file states. Its lights and cameras are scaled too, so that
/// it looks the same. A scene file stays as it is, and so does a model that was read with a chosen unit.
/// Writes the new meshes to this machine's store, which takes a while for a large one.
Result<ImportedFile> atScale(ImportedFile model, float scale);

} // namespace diorama
