#include "app/cli/library/LibraryCommand.h"

#include "app/cli/InputFile.h"
#include "app/cli/library/Examining.h"
#include "app/cli/library/Indexing.h"
#include "core/base/JsonWriter.h"
#include "core/base/Text.h"
#include "core/library/index/FolderList.h"
#include "core/library/index/IndexReader.h"
#include "core/os/CommandLine.h"

#include <QCommandLineParser>

namespace diorama {
namespace {

int complain(const QString& message) {
    printError(message);
    return badUsageExitCode;
}

QByteArray matchAsJson(const LibraryEntry& entry) {
    const Findings& findings = entry.findings;
    JsonWriter out;
    out.beginObject().name("path").text(entry.path).name("name").text(entry.name());
    out.name("folder").text(entry.folder).name("triangles").count(findings.triangles);
    out.name("size").list(findings.size, [&](double length) { out.number(float(length)); });
    out.name("bytes").count(entry.bytes);
    if (entry.isAway) {
        out.name("away").boolean(true);
    }
    if (!findings.error.isEmpty()) {
        out.name("error").text(findings.error);
    }
    return out.endObject().bytes();
}

int findModels(const QString& words) {
    const Result<QString> library = indexFolder();
    if (!library) {
        return complain(library.error());
    }
    // Printed afterwards, so that a pipe which nobody reads does not hold the index open.
    QByteArrayList lines;
    const auto fault = readIndex(*library, [&](const IndexReader& index) {
        lines.clear();
        for (LibraryEntryId id : index.find(words)) {
            if (const auto entry = index.entry(id)) {
                lines.append(matchAsJson(*entry));
            }
        }
    });
    if (fault) {
        const bool isDamaged = fault->kind == IndexFault::Kind::Damaged;
        return complain(fault->reason +
                        (isDamaged ? u'\n' + Text::tr("\"library index\" rebuilds it.") : ""));
    }
    std::ranges::for_each(lines, printLine);
    return EXIT_SUCCESS;
}

int printFolders() {
    for (const QString& folder : listedFolders()) {
        printLine(JsonWriter().beginObject().name("path").text(folder).endObject().bytes());
    }
    return EXIT_SUCCESS;
}

int removeListedFolder(const QString& path, bool stays) {
    const QStringList listed = listedFolders();
    const QString folder = listed.contains(path) ? path : listedNameOf(path);
    if (!listed.contains(folder)) {
        return complain(Text::tr("%1 is not one of the library's folders.").arg(path));
    }
    return indexLibrary(LibraryRequest::Kind::RemoveFolder, folder, stays);
}

} // namespace

int runLibrary(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr(
        "Works with the model library, which all of this user's windows share. Prints JSON lines.\n\n"
        "  index FOLDER    add the folder, and end once it is indexed\n"
        "  find WORDS      list the models with these words in their name or folder\n"
        "  remove FOLDER   take the folder out of the library; its files stay\n"
        "  folders         list the library's folders"));
    parser.addPositionalArgument("ACTION", Text::tr("One of the above."), "library ACTION");
    parser.addOption({"stay", Text::tr("Go on watching for changes once the index is complete.")});
    // Search words are only text, also those that begin with a dash.
    if (arguments.value(1) == "find" && arguments.value(2) != "--help") {
        return findModels(arguments.mid(2).join(u' '));
    }
    parseCommandLine(parser, arguments);
    const QStringList words = parser.positionalArguments();
    const QString action = words.value(0);
    if (action == "index" || action == "remove") {
        if (words.size() != 2) {
            exitWithBadUsage(Text::tr("Name one folder."));
        }
        if (action == "remove") {
            return removeListedFolder(words[1], parser.isSet("stay"));
        }
        const Result<QString> folder = folderToList(words[1]);
        return folder ? indexLibrary(LibraryRequest::Kind::AddFolder, *folder, parser.isSet("stay"))
                      : complain(folder.error());
    }
    if (words == QStringList{"folders"}) {
        return printFolders();
    }
    if (words == QStringList{"examine"}) {
        return examineModels();
    }
    exitWithBadUsage(Text::tr("Name an action: index, find, remove or folders."));
}

} // namespace diorama
