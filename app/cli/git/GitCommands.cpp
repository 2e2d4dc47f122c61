#include "app/cli/git/GitCommands.h"

#include "app/cli/git/CrissCross.h"
#include "app/cli/git/LostAssets.h"
#include "app/cli/git/Wording.h"
#include "core/assets/SceneAssets.h"
#include "core/base/Text.h"
#include "core/os/CommandLine.h"
#include "core/os/Files.h"
#include "core/os/StandardStreams.h"
#include "core/store/SceneFile.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QProcess>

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
    return path == u"/dev/null" || path.compare(QProcess::nullDevice(), Qt::CaseInsensitive) == 0 ||
           (file.isFile() && file.size() == 0);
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
    return {*scene, Blobs::readableBy(path)};
}

void say(const QString& line) {
    writeStandardOutput(line.toUtf8() + '\n');
}

/// Names the nodes of `theirs` that have come in without their parent.
QStringList describeRescues(const Scene& merged, const Scene& ours, const NodeNamer& theirs) {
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
bool reportMerge(const QString& path, const BranchMerge& merge, const Scene& ours, const Scene& theirs) {
    const NodeNamer ourNames(ours);
    const NodeNamer theirNames(theirs);
    for (const QString& line : describeRescues(merge.merged.scene, ours, theirNames)) {
        say(Text::tr("Note on %1: %2").arg(path, line));
    }
    QStringList conflicts;
    for (const Conflict& conflict : merge.merged.conflicts) {
        conflicts.append(describeConflict(conflict, ourNames, theirNames));
    }
    if (const QList<Conflict> reopened = merge.reopenedConflicts(); !reopened.isEmpty()) {
        const NodeNamer keptNames(merge.merged.scene);
        const NodeNamer lostNames(merge.settledForTheirs);
        for (const Conflict& conflict : reopened) {
            conflicts.append(describeConflict(conflict, keptNames, lostNames));
        }
    }
    conflicts.removeDuplicates();
    for (const QString& conflict : std::as_const(conflicts)) {
        say(Text::tr("Conflict in %1: %2").arg(path, conflict));
    }
    if (!conflicts.isEmpty()) {
        say(Text::tr("%1 has ours where they conflict, and all other changes of both.").arg(path));
    }
    return !conflicts.isEmpty();
}

void reportLostAssets(const QString& path, const QSet<AssetName>& lost) {
    for (const AssetName& name : std::set(lost.begin(), lost.end())) {
        say(Text::tr("Conflict in %1: it needs the asset %2, which one side deleted")
                .arg(path, name.toString()));
    }
    if (!lost.isEmpty()) {
        say(Text::tr("Run \"diorama-cli restore\" on %1, and then \"git add\" it and its assets.").arg(path));
    }
}

template <typename T>
T valueOrExit(Result<T> result) {
    if (!result) {
        printError(result.error());
        std::exit(badUsageExitCode);
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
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

    const bool isForGit = files.size() == 4 || !files[1].endsWith(".diorama", Qt::CaseInsensitive);
    const auto crissCross = isForGit ? CrissCross::underWay(files.value(3)) : std::nullopt;
    const bool isFollowed = crissCross && crissCross->canFollowFile();
    const bool isOfMergeBases = isFollowed && !crissCross->isBetween(ours.scene, theirs.scene);
    const Ancestor ancestor = isFollowed && !isOfMergeBases ? valueOrExit(crissCross->ancestor())
                                                            : Ancestor{base.scene, base.scene};

    const BranchMerge merge = valueOrExit(mergeBranches(ancestor, ours.scene, theirs.scene));
    const Scene& scene = merge.merged.scene;
    const QByteArray json = valueOrExit(sceneFileBytes(scene, path)) +
                            (crissCross ? crissCross->endingFor(ours.scene, theirs.scene) : QByteArray());
    // Git's temporary files have no folders beside them, so then there is nothing to copy.
    valueOrExit(
        copyAssets(assetsOf(scene, {ours.assets, theirs.assets}), theirs.assets, Blobs::beside(files[1])));
    valueOrExit(json.size() > maxSceneFileBytes ? failure(tooLargeToWrite(path, maxSceneFileBytes))
                                                : replaceFile(files[1], json));
    if (isOfMergeBases) {
        // Git takes no notice of this, and calls again for the branches.
        return EXIT_FAILURE;
    }

    const bool hasConflict = reportMerge(path, merge, ours.scene, theirs.scene);
    const bool isInDoubt = crissCross && !isFollowed && !base.scene.isEmpty();
    if (isInDoubt) {
        say(Text::tr(
                "Conflict in %1: the branches have merged each other, and its earlier versions cannot be "
                "found under this name. Compare it with both branches")
                .arg(path));
    }
    const QSet<AssetName> lost =
        isForGit ? assetsThatGitDeletes(scene, ancestor, ours.scene, theirs.scene, Blobs::readableBy(path))
                 : QSet<AssetName>();
    reportLostAssets(path, lost);
    return hasConflict || isInDoubt || !lost.isEmpty() ? EXIT_FAILURE : EXIT_SUCCESS;
}

int runRestore(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr("Brings back the meshes and pictures that a scene lacks, from any commit of its git "
                 "repository or from this machine's store. Exits 1 if some are still missing."));
    parser.addPositionalArgument("FILE", Text::tr("A .diorama file."), "restore FILE");
    parseCommandLine(parser, arguments);
    if (parser.positionalArguments().size() != 1) {
        exitWithBadUsage(Text::tr("%1 needs %2.").arg("restore", "FILE"));
    }
    const QString path = parser.positionalArguments().first();
    const Scene scene = valueOrExit(readSceneAlone(path));
    valueOrExit(restoreAssets(path, scene));
    const QString lacking = whatLacksAssets(scene, Blobs::beside(path));
    if (!lacking.isEmpty()) {
        printError(Text::tr("%1: %2").arg(path, Text::tr("assets are missing for %1").arg(lacking)));
    }
    return lacking.isEmpty() ? EXIT_SUCCESS : EXIT_FAILURE;
}

} // namespace diorama
