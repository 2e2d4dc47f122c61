// The folders that the library is made of. They are all that cannot be worked out again, so they are kept in
// a file of their own beside the index.
#pragma once

#include "core/library/election/Claim.h"

#include <QStringList>

namespace diorama {

/// Empty if the file is missing or damaged. Throws an IndexFault if a newer version wrote it.
std::optional<QStringList> readFolderList(const QString& library);
/// Throws an IndexFault.
void writeFolderList(const Claim& claim, const QStringList& folders);

/// This user's, or none.
QStringList listedFolders();
/// The one name of a folder, however it is spelt.
QString listedNameOf(const QString& path);
/// That name, if the folder is on the list or can be put there.
Result<QString> folderToList(const QString& path);

} // namespace diorama
