#include "app/cli/git/Git.h"

#include <QProcess>
#include <QStandardPaths>

namespace diorama {

std::optional<QByteArray> askGit(const QStringList& arguments, const QString& folder) {
    QProcess git;
    git.setWorkingDirectory(folder);
    git.setStandardInputFile(QProcess::nullDevice());
    // By its name alone, Windows would run a `git.exe` that lies in the repository.
    git.start(QStandardPaths::findExecutable("git"), arguments);
    if (!git.waitForFinished(-1) || git.exitStatus() != QProcess::NormalExit || git.exitCode() != 0) {
        return std::nullopt;
    }
    return git.readAllStandardOutput();
}

QStringList wordsFromGit(const QStringList& arguments) {
    const QByteArray said = askGit(arguments).value_or(QByteArray());
    return QString::fromUtf8(said.simplified()).split(u' ', Qt::SkipEmptyParts);
}

QString commitBeingMerged() {
    // `git merge` names it in a variable, and `git rebase --rebase-merges` in MERGE_HEAD.
    const QString prefix = "GITHEAD_";
    for (const QString& name : QProcessEnvironment::systemEnvironment().keys()) {
        if (name.startsWith(prefix)) {
            return name.sliced(prefix.size());
        }
    }
    return wordsFromGit({"rev-parse", "--quiet", "--verify", "MERGE_HEAD"}).value(0);
}

} // namespace diorama
