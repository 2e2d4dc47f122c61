#include "core/os/Environment.h"

#include <QCoreApplication>
#include <QProcessEnvironment>

#include <algorithm>
#include <array>

namespace diorama {

bool hasDisplay() {
    return !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty);
}

QString pathOfProgram(const QString& name) {
    return QCoreApplication::applicationDirPath() + u'/' + name;
}

void setTemporaryFolder(QProcessEnvironment& environment, const QString& folder) {
    environment.insert("TMPDIR", folder);
}

} // namespace diorama
