// The editor's settings, the person's name and their recent files, shared by all of this user's windows.
#pragma once

#include <QSettings>

namespace diorama {

QSettings preferences();

/// The one last given in a dialog, or else the login name.
QString personName();
void setPersonName(const QString& name);

/// Whether the rooms that this person hosts are announced on their network.
bool listsHostedRooms();
void setListsHostedRooms(bool lists);

/// The newest first.
QStringList recentFiles();
void addRecentFile(const QString& path);
void clearRecentFiles();

} // namespace diorama
