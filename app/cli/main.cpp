#include "app/cli/Commands.h"
#include "app/cli/git/GitCommands.h"
#include "app/cli/library/LibraryCommand.h"
#include "app/cli/peer/PeerCommand.h"
#include "core/base/Text.h"
#include "core/language/Language.h"
#include "core/os/CommandLine.h"

#include <QCommandLineParser>

namespace diorama {
namespace {

struct Subcommand {
    QString name;
    QString summary;
    int (*run)(const QStringList& arguments);
};

int runCommand(QStringList arguments) {
    const QList<Subcommand> commands{
        {"peer", Text::tr("join a room with no window, driven by JSON lines"), runPeer},
        {"convert", Text::tr("convert a model or a scene to another format"), runConvert},
        {"info", Text::tr("count what a model or a scene holds"), runInfo},
        {"check", Text::tr("list a scene's problems"), runCheck},
        {"heights", Text::tr("write a terrain's heights as a picture"), runHeights},
        {"materials", Text::tr("say which materials a folder of pictures makes"), runMaterials},
        {"library", Text::tr("index folders of models, and search them"), runLibrary},
        {"diff", Text::tr("say what changed between two scenes"), runDiff},
        {"merge", Text::tr("merge two versions of a scene, as a driver for git"), runMerge},
        {"restore", Text::tr("bring back a scene's missing meshes and pictures from git"), runRestore},
    };
    const auto command = std::ranges::find(commands, arguments.value(1), &Subcommand::name);
    if (command != commands.end()) {
        arguments.removeAt(1);
        return command->run(arguments);
    }

    QStringList description{Text::tr("Works with Diorama's rooms and files, and needs no display."), {}};
    for (const Subcommand& listed : commands) {
        description.append("  " + listed.name.leftJustified(10) + listed.summary);
    }
    QCommandLineParser parser;
    parser.setApplicationDescription(description.join('\n'));
    parser.addPositionalArgument("COMMAND", Text::tr("One of the above. Each has a --help of its own."));
    parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
    parseCommandLine(parser, arguments);
    exitWithBadUsage(arguments.size() < 2 ? Text::tr("Name a command.")
                                          : Text::tr("There is no command \"%1\".").arg(arguments[1]));
}

} // namespace
} // namespace diorama

int main(int argc, char** argv) {
    // Qt's own event loop wakes sooner than GLib's.
    qputenv("QT_NO_GLIB", "1");
    QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("diorama-cli");
    QCoreApplication::setApplicationVersion(DIORAMA_VERSION);
    diorama::installTranslations(diorama::preferredLanguage(), &application);
    return diorama::runCommand(QCoreApplication::arguments());
}
