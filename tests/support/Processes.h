// What tests do to processes, each in its system's way.
#pragma once

#include <QProcess>

namespace diorama::test {

/// Starts it so that it dies with the test program.
void startAsChild(QProcess& process, const QString& program, const QStringList& arguments);

/// Returns once it stands still.
void freezeProcess(const QProcess& process);
void thawProcess(const QProcess& process);

/// How many TCP sockets of the test program's are listening.
qsizetype socketsListening();

} // namespace diorama::test
