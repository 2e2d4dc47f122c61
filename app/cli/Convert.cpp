#include "app/cli/Commands.h"
#include "app/cli/InputFile.h"
#include "core/base/JsonWriter.h"
#include "core/base/Text.h"
#include "core/formats/ReferencedFiles.h"
#include "core/os/CommandLine.h"
#include "core/store/ExportTarget.h"

#include <QCommandLineParser>

namespace diorama {
namespace {

JsonWriter conversionEvent(const char* name) {
    return JsonWriter().beginObject().name("event").utf8(name);
}

} // namespace

int runConvert(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr("Converts a model or a scene.\nReads %1. Writes %2.")
            .arg(importSuffixes().join(", "), exportSuffixes().join(", ")) +
        u'\n' + Text::tr("A tscn is a scene for Godot, for the version of the project that it lies in."));
    parser.addOption({"json", Text::tr("Print progress and warnings as JSON lines.")});
    parser.addOption({"title", Text::tr("The title of an html page. Default: the name of IN."), "TEXT"});
    parser.addOption(
        {"notes", Text::tr("Put the open notes into an html page, for all its visitors to read.")});
    FormatOptions options = parseModelArguments(parser, arguments, "convert", {"IN", "OUT"});
    const QString in = parser.positionalArguments().first();
    const QString out = parser.positionalArguments().last();
    if (const Result<> writable = checkWritable(out); !writable) {
        exitWithBadUsage(writable.error());
    }
    if ((parser.isSet("title") || parser.isSet("notes")) && !isWebPage(out)) {
        exitWithBadUsage(Text::tr("--title and --notes are only for an html page."));
    }
    options.page = {parser.isSet("title") ? parser.value("title") : QFileInfo(in).completeBaseName(),
                    parser.isSet("notes")};
    const bool printsJson = parser.isSet("json");
    options.progress = [printsJson, printed = 0.0](double done) mutable {
        if (printsJson && done >= printed + 0.01) {
            printed = done;
            printLine(conversionEvent("progress").name("done").number(float(done)).endObject().bytes());
        }
    };

    const ReferencedFileLog referencedFiles;
    Package package = readOrExit(in, options);
    options.sources = QStringList{in} + referencedFiles.fingerprints().keys() +
                      modelFilesOf(package.scene, QFileInfo(in).path());
    if (const Result<> written = writePackage(out, package, options); !written) {
        printError(written.error());
        return badUsageExitCode;
    }
    if (!printsJson) {
        printWarnings(in, package.notices);
        return EXIT_SUCCESS;
    }
    for (const QString& notice : std::as_const(package.notices)) {
        printLine(conversionEvent("notice").name("text").text(notice).endObject().bytes());
    }
    for (const QString& name : std::as_const(package.missingTextures)) {
        printLine(conversionEvent("missingTexture").name("name").text(name).endObject().bytes());
    }
    if (!package.formatInZip.isEmpty()) {
        printLine(conversionEvent("unzipped").name("format").text(package.formatInZip).endObject().bytes());
    }
    return EXIT_SUCCESS;
}

} // namespace diorama
