#include "ui/commands/file/NewInstance.h"

#include "core/base/Text.h"
#include "core/os/CommandLine.h"
#include "ui/dialogs/Questions.h"

#include <QProcess>

namespace diorama {

void startInstance(QWidget* window, const QString& personName, const QString& file,
                   const std::optional<RoomAddress>& room) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(roomVariable, room ? room->toString() : QString());
    QStringList arguments{"--name=" + personName};
    if (!file.isEmpty()) {
        arguments.append(file);
    }
    QProcess process;
    process.setProgram(QCoreApplication::applicationFilePath());
    process.setArguments(arguments);
    process.setProcessEnvironment(environment);
    if (!process.startDetached()) {
        tell(window, Text::tr("No new window could be opened"), process.errorString());
    }
}

} // namespace diorama
