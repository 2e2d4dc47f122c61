// Assimp takes some files that are cut off for whole ones, and others make it hang. This finds them first.
#pragma once

#include <QString>

namespace diorama {

/// Gives up on an STL or a PLY that holds less than it says. An OBJ says nothing, and Assimp checks FBX.
void checkComplete(QByteArrayView bytes, const QString& suffix);

} // namespace diorama
