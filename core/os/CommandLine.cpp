#include "core/os/CommandLine.h"

#include "core/base/Text.h"
#include "core/os/StandardStreams.h"

#include <QCommandLineParser>

#include <cstdlib>

namespace diorama {
namespace {

[[noreturn]] void exitWithAnswer(const QString& text) {
    writeStandardOutput(text.toUtf8());
    showIfNoStreams(text);
    std::exit(EXIT_SUCCESS);
}

} // namespace

void parseCommandLine(QCommandLineParser& parser, const QStringList& arguments) {
    prepareStandardStreams();
    const QCommandLineOption help({"h", "help"}, Text::tr("Show this help."));
    const QCommandLineOption version("version", Text::tr("Show the version."));
    parser.addOptions({help, version});
    if (!parser.parse(arguments)) {
        exitWithBadUsage(parser.errorText());
    }
    if (parser.isSet(help)) {
        exitWithAnswer(parser.helpText());
    }
    if (parser.isSet(version)) {
        exitWithAnswer(QCoreApplication::applicationName() + u' ' + QCoreApplication::applicationVersion() +
                       u'\n');
    }
}

void printError(const QString& message) {
    writeStandardError(QString(QCoreApplication::applicationName() + ": " + message + u'\n').toUtf8());
}

void exitWithError(const QString& message) {
    printError(message);
    showIfNoStreams(message);
    std::exit(badUsageExitCode);
}

void exitWithBadUsage(const QString& message) {
    exitWithError(message + u'\n' + Text::tr("Try \"%1 --help\".").arg(QCoreApplication::applicationName()));
}

} // namespace diorama
