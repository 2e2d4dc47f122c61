#include "core/os/Environment.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcessEnvironment>

namespace diorama {

// Even a service has a desktop to draw on, though nobody sees it.
bool hasDisplay() {
    return true;
}

QString pathOfProgram(const QString& name) {
    return QCoreApplication::applicationDirPath() + u'/' + name + ".exe";
}

void setTemporaryFolder(QProcessEnvironment& environment, const QString& folder) {
    environment.insert("TMP", QDir::toNativeSeparators(folder));
}

} // namespace diorama
