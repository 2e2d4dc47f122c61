#include "app/cli/InputFile.h"

#include "core/base/Text.h"
#include "core/os/CommandLine.h"
#include "core/os/CrashMessage.h"
#include "core/os/StandardStreams.h"

#include <QCommandLineParser>

namespace diorama {

FormatOptions parseModelArguments(QCommandLineParser& parser, const QStringList& arguments,
                                  const QString& command, const QStringList& files) {
    const QString formats = namesOfFormatsWithoutSpace();
    parser.addOptions({
        {"unit",
         Text::tr("The unit of an %1 that is read: m, cm, mm, in, ft, or a length in metres. Default: m.")
             .arg(formats),
         "UNIT", "m"},
        {"up", Text::tr("The axis that points up in an %1 that is read: y or z. Default: y.").arg(formats),
         "AXIS", "y"},
        {"textures", Text::tr("A folder in which to look for the textures that a model lacks."), "FOLDER"},
        {"assets", Text::tr("Where a .diorama file's meshes and textures are, in place of NAME.assets."),
         "FOLDER"},
    });
    parser.addPositionalArgument(files.join(", "), Text::tr("The extension gives the format."),
                                 command + u' ' + files.join(u' '));
    parseCommandLine(parser, arguments);
    if (parser.positionalArguments().size() != files.size()) {
        exitWithBadUsage(Text::tr("%1 needs %2.").arg(command, files.join(u' ')));
    }
    const Result<SourceSpace> space = parseSourceSpace(parser.value("unit"), parser.value("up"));
    if (!space) {
        exitWithBadUsage(space.error());
    }
    FormatOptions options{.space = *space, .textures = parser.value("textures")};
    if (parser.isSet("textures") && !QFileInfo(options.textures).isDir()) {
        exitWithBadUsage(Text::tr("\"textures\" needs a folder, and %1 is none").arg(options.textures));
    }
    if (parser.isSet("assets")) {
        options.assets = Blobs(parser.value("assets"));
    }
    return options;
}

Package readOrExit(const QString& path, const FormatOptions& options) {
    const CrashMessage crash(
        Text::tr("%1: it is damaged in a way that crashed its parser").arg(QFileInfo(path).fileName()));
    Result<Package> package = readPackage(path, options);
    if (!package) {
        exitWithError(package.error());
    }
    return std::move(*package);
}

void printWarnings(const QString& path, const QStringList& notices) {
    for (const QString& notice : notices) {
        printError(Text::tr("warning: %1: %2").arg(QFileInfo(path).fileName(), notice));
    }
}

void printLine(const QByteArray& line) {
    writeStandardOutput(line + '\n');
}

} // namespace diorama
