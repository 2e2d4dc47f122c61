#include "app/cli/peer/PeerCommand.h"

#include "app/cli/peer/ScriptedPeer.h"
#include "core/base/Text.h"
#include "core/os/CommandLine.h"
#include "core/os/StopSignals.h"
#include "core/store/SceneFile.h"

#include <QCommandLineParser>

namespace diorama {

int runPeer(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr("Joins a room with no window. Reads a JSON object from each line of input, such as\n"
                 "  {\"edit\": \"add\", \"kind\": \"box\"}\n  {\"ask\": \"scene\"}\nand prints events in the "
                 "same way."));
    parser.addPositionalArgument(
        "ROOM",
        Text::tr(
            "A name for a room on this machine, or a ws:// or wss:// link. Other users can read a "
            "command line, so leave out a link that has a secret, and put it in the variable DIORAMA_ROOM."),
        "peer [ROOM]");
    parser.addOptions({
        {"name", Text::tr("What the others see this peer as."), "NAME", "Script"},
        {"open", Text::tr("A scene for the room to start from, if it has none."), "FILE"},
        {"watch", Text::tr("Only watch: get every Edit, make none, and never be waited for.")},
        {"own", Text::tr("Become the owner of the room, if this peer is the first to enter it.")},
        {"stay", Text::tr("Stay in the room after the input ends.")},
    });
    parseCommandLine(parser, arguments);
    const QStringList rooms = parser.positionalArguments();
    const QString inherited = qEnvironmentVariable(roomVariable);
    // The converters that an import starts have no use for the secret.
    qunsetenv(roomVariable);
    if (rooms.size() > 1 || (rooms.isEmpty() && inherited.isEmpty())) {
        exitWithBadUsage(Text::tr("Name one room."));
    }
    const Result<RoomAddress> room = RoomAddress::parse(rooms.value(0, inherited));
    if (!room) {
        exitWithBadUsage(room.error());
    }

    if (parser.isSet("watch") && parser.isSet("open")) {
        exitWithBadUsage(Text::tr("A watcher cannot give the room a scene. Leave out --open or --watch."));
    }

    if (parser.isSet("watch") && parser.isSet("own")) {
        exitWithBadUsage(
            Text::tr("A watcher cannot become the owner of a room. Leave out --own or --watch."));
    }
    std::optional<Model> seed;
    if (parser.isSet("open")) {
        const Result<Scene> scene = readSceneFile(parser.value("open"));
        if (!scene) {
            printError(scene.error());
            return badUsageExitCode;
        }
        seed = Model::startingFrom(*scene);
    }

    const StopSignals stopSignals;
    ScriptedPeer peer({.room = *room,
                       .me = {storedPersonId(), parser.value("name")},
                       .seed = std::move(seed),
                       .watches = parser.isSet("watch"),
                       .owns = parser.isSet("own")},
                      parser.isSet("stay"));
    QObject::connect(&stopSignals, &StopSignals::stopRequested, &peer, &ScriptedPeer::stop);
    return QCoreApplication::exec();
}

} // namespace diorama
