#include "app/cli/Commands.h"
#include "app/cli/InputFile.h"
#include "app/cli/git/Wording.h"
#include "core/base/Text.h"
#include "core/formats/land/HeightDecoder.h"
#include "core/os/CommandLine.h"
#include "core/problems/ProblemFinder.h"
#include "core/store/SceneFile.h"

#include <QCommandLineParser>

namespace diorama {
namespace {

QString problemLine(const QString& path, const ProblemList& list, const Problem& problem) {
    return withoutControls(
        QStringLiteral("%1:%2: %3: %4")
            .arg(path, QString::number(quint64(list.objectOf(problem).key)),
                 QLatin1String(nameOf(problem.cause).data(), qsizetype(nameOf(problem.cause).size())),
                 list.textOf(problem)));
}

} // namespace

int runCheck(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("Prints a line for each problem in a scene. Exits 0 if there "
                                              "is none, 1 if there is, and 2 if it cannot read the file."));
    parser.addOption({"assets",
                      Text::tr("Where a .diorama file's meshes and textures are, in place of NAME.assets."),
                      "FOLDER"});
    parser.addPositionalArgument("FILE", Text::tr("A .diorama file."), "check FILE");
    parseCommandLine(parser, arguments);
    if (parser.positionalArguments().size() != 1) {
        exitWithBadUsage(Text::tr("%1 needs %2.").arg("check", "FILE"));
    }
    const QString path = parser.positionalArguments().first();
    const Result<Scene> scene = readSceneAlone(path);
    if (!scene) {
        printError(scene.error());
        return badUsageExitCode;
    }
    // Not this machine's store, which nobody else who opens the file has.
    const Blobs assets = parser.isSet("assets") ? Blobs(parser.value("assets")) : Blobs::readableBy(path);
    Evaluator evaluator;
    evaluator.readHeightsFrom(heightsFromBlobs([&](const AssetName& name) { return assets.read(name); }));
    evaluator.follow(*scene);
    ProblemFinder finder(assets);
    const ProblemList& list = finder.followSettled(CheckedScene(evaluator));
    for (qsizetype row = 0; row < list.size(); ++row) {
        printLine(problemLine(path, list, list.at(row)).toUtf8());
    }
    return list.size() == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

} // namespace diorama
