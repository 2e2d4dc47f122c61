// What the readers of OBJ, PLY and STL share: from the faces that they have parsed to a package's nodes.
#pragma once

#include "core/formats/PackageBuilder.h"
#include "core/formats/faces/IndexedModel.h"

namespace diorama {

/// Counts a face against the limits. False, with a notice, if it has too few corners to be one.
bool admitFace(qsizetype cornerCount, PackageBuilder& builder);

/// Gives a part its material, from the number that its faces have.
using ApplyMaterial = std::function<void(StoredPart& part, quint32 material)>;

/// Adds a node for each group that has faces, in the unit and axes that the user chose. It gives up on an
/// index that is out of range, and if there is no face.
///
/// A far model is moved as MapOffset.h says. A far group in a model that is not far keeps its place, as its
/// node's position.
void addFaceNodes(IndexedModel model, const ApplyMaterial& applyMaterial, PackageBuilder& builder);

} // namespace diorama
