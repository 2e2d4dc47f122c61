#include "core/document/Preferences.h"

#include "core/base/Text.h"
#include "core/document/RecentList.h"
#include "core/edit/EditId.h"
#include "core/os/UserFolders.h"

#include <QDir>

namespace diorama {

QSettings preferences() {
    return userSettings("editor");
}

QString personName() {
    QString login = qEnvironmentVariable("USER", QDir::home().dirName());
    login = login.isEmpty() ? Text::tr("Guest") : login.first(1).toUpper() + login.sliced(1);
    return preferences().value("name", login).toString().left(maxPersonNameLength);
}

void setPersonName(const QString& name) {
    preferences().setValue("name", name);
}

bool listsHostedRooms() {
    return preferences().value("listsHostedRooms", true).toBool();
}

void setListsHostedRooms(bool lists) {
    preferences().setValue("listsHostedRooms", lists);
}

QStringList recentFiles() {
    return preferences().value("recentFiles").toStringList();
}

void addRecentFile(const QString& path) {
    moveToFront(preferences(), "recentFiles", path, maxRecentEntries);
}

void clearRecentFiles() {
    preferences().remove("recentFiles");
}

} // namespace diorama
