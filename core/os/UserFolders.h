// Where each system keeps a user's things. `Folders.h` builds our own folders on this.
//
// On Windows, data goes under %LOCALAPPDATA%, which is on this machine even where a profile roams, and
// settings go under %APPDATA%. XDG_DATA_HOME, XDG_RUNTIME_DIR and XDG_CONFIG_HOME count there too, if they
// hold a path with a drive.
#pragma once

#include "core/base/Result.h"

#include <QSettings>

namespace diorama {

/// Each is empty if the user has none.
QString dataRoot();
QString ownRuntimeRoot();

/// Whether a runtime root that was noted earlier is still this user's.
bool isOwnRuntimeRoot(const QString& path);

/// Open to this user alone. It is no error if the name is taken.
Result<> makePrivateFolder(const QString& path);

/// The file `diorama/NAME.conf` among the user's settings.
QSettings userSettings(const QString& name);

} // namespace diorama
