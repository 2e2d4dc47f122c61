#include "app/cli/Commands.h"
#include "app/cli/InputFile.h"
#include "core/base/JsonWriter.h"
#include "core/base/Text.h"
#include "core/import/land/HeightPictures.h"
#include "core/os/CommandLine.h"
#include "core/os/Files.h"
#include "core/store/ExportTarget.h"

#include <QCommandLineParser>

namespace diorama {
namespace {

Result<Key> terrainCalled(const Scene& shown, const QString& wanted) {
    QList<Key> keys = terrainsIn(shown);
    if (keys.isEmpty()) {
        return failure(Text::tr("The scene has no terrain."));
    }
    QStringList choices;
    for (Key key : std::as_const(keys)) {
        choices.append(QString("%1 (%2)").arg(displayName(*shown.find(key)).left(80)).arg(quint64(key)));
    }
    keys.removeIf([&](Key key) {
        return !wanted.isEmpty() && wanted != shown.find(key)->name &&
               wanted != QString::number(quint64(key));
    });
    if (keys.size() != 1) {
        return failure(
            Text::tr("--terrain needs the name or the key of one of these: %1").arg(choices.join(", ")));
    }
    return keys.first();
}

} // namespace

int runHeights(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr("Writes a terrain's heights as a 16-bit grey PNG, with one pixel for each sample."));
    parser.addOptions({
        {"terrain", Text::tr("The terrain's name or key, if the scene has several."), "NAME"},
        {"assets", Text::tr("Where a .diorama file's meshes and textures are, in place of NAME.assets."),
         "FOLDER"},
        {"json", Text::tr("Print one JSON object.")},
    });
    const QStringList files{"SCENE", "PNG"};
    parser.addPositionalArgument(files.join(", "), Text::tr("A .diorama file, and the picture to write."),
                                 "heights " + files.join(u' '));
    parseCommandLine(parser, arguments);
    const QStringList paths = parser.positionalArguments();
    if (paths.size() != files.size() || suffixOf(paths.last()) != u"png") {
        exitWithBadUsage(Text::tr("%1 needs %2.").arg("heights", "SCENE.diorama PICTURE.png"));
    }
    FormatOptions options;
    if (parser.isSet("assets")) {
        options.assets = Blobs(parser.value("assets"));
    }
    Package package = readOrExit(paths.first(), options);
    package.evaluate();
    const Result<ExportedHeights> heights =
        terrainCalled(package.scene, parser.value("terrain")).and_then([&](Key key) {
            return exportedHeightsOf(*package.scene.find(key));
        });
    const Result<> written = heights.and_then([&](const ExportedHeights& made) {
        return checkExportTarget(paths.last(), {paths.first()}).and_then([&] {
            return replaceFile(paths.last(), made.png);
        });
    });
    if (!written) {
        printError(written.error());
        return badUsageExitCode;
    }
    JsonWriter out;
    out.beginObject().name("lowest").number(heights->lowest).name("relief").number(heights->relief);
    printLine(parser.isSet("json") ? out.endObject().bytes() : heights->advice().toUtf8());
    return EXIT_SUCCESS;
}

} // namespace diorama
