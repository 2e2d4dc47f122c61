#include "core/os/CommandLine.h"

#include "core/base/Text.h"

#include <QCommandLineParser>

#include <cstdio>
#include <cstdlib>

namespace diorama {

void parseCommandLine(QCommandLineParser& parser, const QStringList& arguments) {
    const QCommandLineOption help({"h", "help"}, Text::tr("Show this help."));
    const QCommandLineOption version("version", Text::tr("Show the version."));
    parser.addOptions({help, version});
    if (!parser.parse(arguments)) {
        exitWithBadUsage(parser.errorText());
    }
    if (parser.isSet(help)) {
        parser.showHelp();
    }
    if (parser.isSet(version)) {
        parser.showVersion();
    }
}

void printError(const QString& message) {
    std::fprintf(stderr, "%s: %s\n", qPrintable(QCoreApplication::applicationName()), qPrintable(message));
}

void exitWithBadUsage(const QString& message) {
    printError(message + u'\n' + Text::tr("Try \"%1 --help\".").arg(QCoreApplication::applicationName()));
    std::exit(badUsageExitCode);
}

} // namespace diorama
