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
        "ROOM", Text::tr("A name for a room on this machine, or a ws:// or wss:// link."), "peer ROOM");
    parser.addOptions({
        {"name", Text::tr("What the others see this peer as."), "NAME", "Script"},
        {"open", Text::tr("A scene for the room to start from, if it has none."), "FILE"},
        {"watch", Text::tr("Only watch: get every Edit, make none, and never be waited for.")},
        {"stay", Text::tr("Stay in the room after the input ends.")},
    });
    parseCommandLine(parser, arguments);
    if (parser.positionalArguments().size() != 1) {
        exitWithBadUsage(Text::tr("Name one room."));
    }
    const Result<RoomAddress> room = RoomAddress::parse(parser.positionalArguments().front());
    if (!room) {
        exitWithBadUsage(room.error());
    }

    if (parser.isSet("watch") && parser.isSet("open")) {
        exitWithBadUsage(Text::tr("A watcher cannot give the room a scene. Leave out --open or --watch."));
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
                       .watches = parser.isSet("watch")},
                      parser.isSet("stay"));
    QObject::connect(&stopSignals, &StopSignals::stopRequested, &peer, &ScriptedPeer::stop);
    return QCoreApplication::exec();
}

} // namespace diorama
