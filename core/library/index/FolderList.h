// The folders that the library is made of. They are all that cannot be worked out again, so they are kept in
// a file of their own in the home, which the keepers of several machines may share.
#pragma once

#include "core/library/election/Claim.h"

#include <QStringList>

#include <functional>

namespace diorama {

/// Where the list and the kits' scales are.
Result<QString> libraryFolder();

/// Empty if the file is missing or damaged. Throws an IndexFault if it cannot be read, or a newer version
/// wrote it.
std::optional<QStringList> readFolderList(const QString& library);
/// Changes the list as it is on disk, or `known` if it is missing or damaged, and returns the new one. Throws
/// an IndexFault.
QStringList changeFolderList(const QString& library, const QStringList& known,
                             const std::function<void(QStringList&)>& change);

/// This user's, or none.
QStringList listedFolders();
/// The one name of a folder, however it is spelt.
QString listedNameOf(const QString& path);
/// That name, if the folder is on the list or can be put there.
Result<QString> folderToList(const QString& path);

} // namespace diorama
