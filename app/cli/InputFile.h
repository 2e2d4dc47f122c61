// What `info` and `convert` share: reading any file, with the options that say how.
#pragma once

#include "core/formats/Formats.h"

class QCommandLineParser;

namespace diorama {

/// Adds --unit, --up, --textures and --assets, and parses. `files` names the arguments that must follow the
/// command.
FormatOptions parseModelArguments(QCommandLineParser& parser, const QStringList& arguments,
                                  const QString& command, const QStringList& files);

/// Ends the program if the file cannot be read, also when its parser crashes.
Package readOrExit(const QString& path, const FormatOptions& options);

void printWarnings(const QString& path, const QStringList& notices);
/// On standard output, at once.
void printLine(const QByteArray& line);

} // namespace diorama
