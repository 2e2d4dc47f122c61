// Who may use a file: its owner, group, mode and access list.
#pragma once

#include <QString>

namespace diorama {

/// Gives the open file the owner, group, mode and access list of `model`, if that exists. False if this user
/// may not give all of them.
bool copyAccess(const QString& model, int descriptor);

/// Opens a new file or folder to those who may use the file `model`, as far as this user may.
void shareLike(const QString& model, const QString& path);

} // namespace diorama
