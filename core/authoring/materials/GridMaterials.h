// The materials for blocking out a level that every scene is offered. One enters a scene when it is first
// used. Its key, name and picture are the same on every machine and in every language, so two people who use
// it at once, or apart, get one material.
#pragma once

#include "core/scene/Node.h"

namespace diorama {

const QList<NodeRef>& gridMaterials();
/// Null for any other key.
NodeRef gridMaterial(Key key);

/// The PNG of one square metre that they all tint. Whoever uses one stores this first.
const QByteArray& gridPicture();

} // namespace diorama
