#include "app/cli/Commands.h"
#include "app/cli/InputFile.h"
#include "core/base/Text.h"
#include "core/edit/json/JsonParts.h"
#include "core/formats/pbr/PbrMaterials.h"
#include "core/os/CommandLine.h"

#include <QCommandLineParser>

namespace diorama {
namespace {

JsonWriter materialsEvent(const char* name) {
    return JsonWriter().beginObject().name("event").utf8(name);
}

void printAsJson(const ImportedMaterials& made) {
    JsonWriter out = materialsEvent("materials");
    writeNodes(out, made.materials);
    out.name("notices").list(made.notices, [&](const QString& notice) { out.text(notice); });
    printLine(out.endObject().bytes());
}

void printForPeople(const ImportedMaterials& made) {
    for (const NodeRef& material : made.materials) {
        QStringList pictures;
        for (const auto& [field, value] : material->others) {
            pictures +=
                std::holds_alternative<AssetName>(value) ? QStringList{labelOf(field)} : QStringList();
        }
        printLine(Text::tr("%1: %2").arg(material->name, pictures.join(", ")).toUtf8());
    }
    std::ranges::for_each(made.notices, printError);
}

} // namespace

int runMaterials(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr("Lists the materials that pictures would make, and what is left out."));
    parser.addOptions({
        {"json", Text::tr("Print progress and the materials as JSON lines.")},
        {"assets", Text::tr("A folder in which to store the materials' pictures."), "FOLDER"},
    });
    parser.addPositionalArgument("PATH", Text::tr("A picture, or a folder of them."), "materials PATH...");
    parseCommandLine(parser, arguments);
    if (parser.positionalArguments().isEmpty()) {
        exitWithBadUsage(Text::tr("%1 needs %2.").arg("materials", "PATH"));
    }
    const bool printsJson = parser.isSet("json");
    const StorePicture store = [&](QByteArrayView picture) -> Result<AssetName> {
        return parser.isSet("assets") ? Blobs(parser.value("assets")).put(picture) : AssetName::of(picture);
    };
    const Result<ImportedMaterials> made =
        readPbrMaterials(parser.positionalArguments(), store, [printsJson](double done) {
            if (printsJson) {
                printLine(materialsEvent("progress").name("done").number(float(done)).endObject().bytes());
            }
        });
    if (!made) {
        printError(made.error());
        return badUsageExitCode;
    }
    printsJson ? printAsJson(*made) : printForPeople(*made);
    return EXIT_SUCCESS;
}

} // namespace diorama
