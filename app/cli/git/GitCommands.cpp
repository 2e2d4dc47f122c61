#include "app/cli/git/GitCommands.h"

#include "app/cli/git/Wording.h"
#include "core/base/Text.h"
#include "core/edit/ThreeWay.h"
#include "core/os/CommandLine.h"
#include "core/store/Files.h"
#include "core/store/SceneAssets.h"
#include "core/store/SceneFile.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QProcess>

#include <cstdio>
#include <set>

namespace diorama {
namespace {

struct Version {
    Scene scene;
    Blobs assets;
};

/// Git stands in for a version that does not exist with an empty file, or with the null device.
bool isAbsent(const QString& path) {
    const QFileInfo file(path);
    return path == QProcess::nullDevice() || (file.isFile() && file.size() == 0);
}

/// `shown` names it in an error, since the names of git's temporary files say nothing.
Version readVersionOrExit(const QString& path, const QString& shown, bool mayBeAbsent) {
    const Result<Scene> scene = mayBeAbsent && isAbsent(path)
                                    ? Scene()
                                    : readFile(path, maxSceneFileBytes).and_then([&](const QByteArray& json) {
                                          return sceneFromJson(json, shown);
                                      });
    if (!scene) {
        printError(scene.error());
        std::exit(badUsageExitCode);
    }
    return {*scene, Blobs::beside(path)};
}

void say(const QString& line) {
    std::puts(qPrintable(line));
}

/// Git merges NAME.assets by itself, and deletes a file that one side has deleted and the other left alone.
QSet<AssetName> assetsThatGitDeletes(const Scene& merged, const Scene& base, const Scene& ours,
                                     const Scene& theirs, const Blobs& inWorkTree) {
    const auto usedBy = [&](const Scene& scene) {
        return assetsOf(scene, {inWorkTree, Blobs::ofThisMachine()});
    };
    return (usedBy(merged) & usedBy(base)) - (usedBy(ours) & usedBy(theirs));
}

/// Names the nodes of `theirs` that have come in without their parent.
QStringList describeRescues(const Scene& merged, const Scene& ours, const Naming& theirs) {
    QStringList lines;
    for (Key key : merged.children(noKey)) {
        const Node* meant = ours.contains(key) ? nullptr : theirs.scene().find(key);
        if (meant && meant->parent != noKey) {
            lines.append(
                Text::tr("%1: is now at the top level, since ours deleted its parent").arg(theirs(*meant)));
        }
    }
    return lines;
}

/// Returns whether there is a conflict.
bool reportMerge(const QString& path, const MergedScene& merged, const Scene& ours, const Scene& theirs,
                 const QSet<AssetName>& doomed) {
    const Naming ourNames(ours);
    const Naming theirNames(theirs);
    for (const QString& line : describeRescues(merged.scene, ours, theirNames)) {
        say(Text::tr("Note on %1: %2").arg(path, line));
    }
    for (const Conflict& conflict : merged.conflicts) {
        say(Text::tr("Conflict in %1: %2").arg(path, describeConflict(conflict, ourNames, theirNames)));
    }
    for (const AssetName& name : std::set(doomed.begin(), doomed.end())) {
        say(Text::tr("Conflict in %1: it needs the asset %2, which one side deleted; check that out again")
                .arg(path, name.toString()));
    }
    if (!merged.conflicts.isEmpty()) {
        say(Text::tr("%1 has ours where they conflict, and all other changes of both.").arg(path));
    }
    return !merged.conflicts.isEmpty() || !doomed.isEmpty();
}

} // namespace

int runDiff(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr("Says what changed between two scenes. Exits 0 if nothing did, and 1 if something did."));
    parser.addPositionalArgument("A, B", Text::tr("The earlier and the later .diorama file."), "diff A B");
    parseCommandLine(parser, arguments);
    const QStringList files = parser.positionalArguments();
    if (files.size() != 2) {
        exitWithBadUsage(Text::tr("%1 needs %2.").arg("diff", "A B"));
    }
    const Version before = readVersionOrExit(files[0], files[0], true);
    const Version after = readVersionOrExit(files[1], files[1], true);
    const QStringList lines = describeChanges(before.scene, after.scene);
    std::ranges::for_each(lines, say);
    return lines.isEmpty() ? EXIT_SUCCESS : EXIT_FAILURE;
}

int runMerge(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr("Merges into OURS what changed from BASE to THEIRS, as a merge driver for git. Where they "
                 "conflict it keeps OURS, says so, and exits 1."));
    parser.addPositionalArgument("BASE, OURS, THEIRS", Text::tr("Three versions of a scene."),
                                 "merge BASE OURS THEIRS");
    parser.addPositionalArgument("PATH", Text::tr("Where git will put the result."), "[PATH]");
    parseCommandLine(parser, arguments);
    const QStringList files = parser.positionalArguments();
    if (files.size() != 3 && files.size() != 4) {
        exitWithBadUsage(Text::tr("%1 needs %2.").arg("merge", "BASE OURS THEIRS"));
    }
    const QString path = files.value(3, files[1]);
    const auto read = [&](qsizetype index, const QString& role) {
        return readVersionOrExit(files[index], files.value(3, files[index]) + " (" + role + u')', index == 0);
    };
    const Version base = read(0, "BASE");
    const Version ours = read(1, "OURS");
    const Version theirs = read(2, "THEIRS");

    const Result<MergedScene> merged = mergeScenes(base.scene, ours.scene, theirs.scene);
    const Result<> written = merged.and_then([&](const MergedScene& result) {
        // Git's temporary files have no folders beside them, so then there is nothing to copy.
        return copyAssets(assetsOf(result.scene, {ours.assets, theirs.assets}), theirs.assets, ours.assets)
            .and_then([&] { return replaceFile(files[1], sceneToJson(result.scene)); });
    });
    if (!written) {
        printError(written.error());
        return badUsageExitCode;
    }
    const bool isForGit = files.size() == 4 || !files[1].endsWith(".diorama", Qt::CaseInsensitive);
    const QSet<AssetName> doomed = isForGit ? assetsThatGitDeletes(merged->scene, base.scene, ours.scene,
                                                                   theirs.scene, Blobs::beside(path))
                                            : QSet<AssetName>();
    return reportMerge(path, *merged, ours.scene, theirs.scene, doomed) ? EXIT_FAILURE : EXIT_SUCCESS;
}

} // namespace diorama
