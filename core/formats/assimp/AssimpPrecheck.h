// Assimp takes some files that are cut off for whole ones, and misreads some that are whole. This goes first.
#pragma once

#include <QString>

namespace diorama {

/// The file in a form that Assimp reads rightly, which may still point into `bytes`. It gives up on an STL or
/// a PLY that holds less than it says. An OBJ says nothing, and Assimp checks an FBX.
QByteArray screenedForAssimp(QByteArrayView bytes, const QString& suffix);

} // namespace diorama
