// What the editor remembers from day to day, shared by all of this user's windows.
#pragma once

#include "core/net/RoomAddress.h"

#include <QSettings>

namespace diorama {

inline constexpr qsizetype maxRecentEntries = 10;

QSettings preferences();

/// The one last given in a dialog, or else the login name.
QString personName();
void setPersonName(const QString& name);

/// These lists have the newest first.
QStringList recentFiles();
void addRecentFile(const QString& path);
void clearRecentFiles();

QList<RoomAddress> recentRooms();
void addRecentRoom(const RoomAddress& room);

/// As the host enters them, by the loopback address.
QList<RoomAddress> hostedRooms();
void addHostedRoom(const RoomAddress& room);

void removeRecentRoom(const QString& storageName);

} // namespace diorama
