// What every one of our programs does with its arguments: --help, --version, and errors on standard error.
#pragma once

#include <QStringList>

class QCommandLineParser;

namespace diorama {

/// For bad usage and unreadable input.
inline constexpr int badUsageExitCode = 2;

/// Stands in for a room's argument, since other users can read a command line and a link may hold a secret.
inline constexpr char roomVariable[] = "DIORAMA_ROOM";

/// Adds --help and --version to `parser` and parses. Ends the program after answering either, or on bad
/// usage. The name and the version are the application's; a plain QCoreApplication will do, and needs no
/// display. `arguments` begins with the program.
void parseCommandLine(QCommandLineParser& parser, const QStringList& arguments);

/// Prints "program: message" on standard error.
void printError(const QString& message);

/// Prints the message, and ends the program with `badUsageExitCode`.
[[noreturn]] void exitWithError(const QString& message);

/// The same, with a pointer to --help.
[[noreturn]] void exitWithBadUsage(const QString& message);

} // namespace diorama
