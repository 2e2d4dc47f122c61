#include "app/cli/library/Indexing.h"

#include "app/cli/InputFile.h"
#include "core/base/JsonWriter.h"
#include "core/base/Text.h"
#include "core/library/Library.h"
#include "core/os/CommandLine.h"
#include "core/os/StopSignals.h"

namespace diorama {
namespace {

void printRole(LibraryRoleState standing) {
    JsonWriter out;
    out.beginObject().name("event").utf8("role");
    out.name("role").text(standing.role == LibraryRoleState::Role::Keeper ? "keeper" : "reader");
    const bool tookOver = standing.takeover != LibraryRoleState::Takeover::None;
    out.name("tookOver").boolean(tookOver).name("reason");
    tookOver ? out.text(standing.takeover == LibraryRoleState::Takeover::KeeperGone ? "keeper-gone"
                                                                                    : "keeper-hidden")
             : out.null();
    printLine(out.endObject().bytes());
}

void printStatus(const LibraryView& view, bool isComplete) {
    const LibraryStatus& status = view.status;
    JsonWriter out;
    out.beginObject().name("event").text(isComplete ? "done" : "progress");
    if (!isComplete) {
        out.name("done").count(status.done).name("total").count(status.total);
    }
    out.name("models")
        .count(status.models)
        .name("broken")
        .count(status.broken)
        .name("parsed")
        .count(view.parsed);
    printLine(out.endObject().bytes());
    if (isComplete && status.isFull) {
        printError(Text::tr("warning: the library is full, and some models are left out"));
    }
    for (const auto& [path, isAway] : status.folders) {
        if (isComplete && isAway) {
            printError(Text::tr("warning: %1 cannot be reached; its models stay listed").arg(path));
        }
    }
}

} // namespace

int indexLibrary(LibraryRequest::Kind change, const QString& folder, bool stays) {
    const StopSignals stopSignals;
    QObject::connect(&stopSignals, &StopSignals::stopRequested, &QCoreApplication::quit);
    Library library;
    library.setVisibility(Visibility::Visible);
    if (change == LibraryRequest::Kind::RemoveFolder) {
        library.removeFolder(folder);
    } else if (const Result<> added = library.addFolder(folder); !added) {
        printError(added.error());
        return badUsageExitCode;
    }
    const auto end = [&](int code) {
        library.disconnect();
        QCoreApplication::exit(code);
    };
    QObject::connect(&library, &Library::changed, &library, [&, last = LibraryView()]() mutable {
        const LibraryView& view = library.view();
        const LibraryView before = std::exchange(last, view);
        if (view.standing != before.standing) {
            printRole(view.standing);
        }
        if (view.problem != before.problem && !view.problem.isEmpty()) {
            printError(view.problem);
            if (!stays || view.problem == IndexFault::newer().reason) {
                end(badUsageExitCode);
            }
        }
        if (view.status == before.status && view.answered == before.answered) {
            return;
        }
        if (library.isComplete() || !view.status.isComplete) {
            printStatus(view, library.isComplete());
        }
        if (library.isComplete() && !stays) {
            end(EXIT_SUCCESS);
        }
    });
    return QCoreApplication::exec();
}

} // namespace diorama
