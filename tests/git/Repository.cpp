#include "tests/git/Repository.h"

#include "core/store/SceneFile.h"
#include "tests/support/Catch.h"

#include <QCoreApplication>
#include <QDir>

namespace diorama::test {

Ran runIn(const Machine& machine, const QString& program, const QStringList& arguments) {
    Program process(program, arguments, &machine);
    const int code = process.result();
    return {code, QString::fromUtf8(process.readAllStandardOutput() + process.errors())};
}

Repository::Repository() {
    QProcessEnvironment& environment = m_machine.environment;
    // A hook that runs the tests would otherwise point these commands at the project's own repository.
    for (const QString& name : environment.keys()) {
        if (name.startsWith("GIT_")) {
            environment.remove(name);
        }
    }
    const QDir programs(qEnvironmentVariable("DIORAMA_PROGRAMS", QCoreApplication::applicationDirPath()));
    environment.insert("PATH", programs.absolutePath() + u':' + environment.value("PATH"));
    environment.insert("HOME", m_machine.path("."));
    environment.insert("GIT_CONFIG_NOSYSTEM", "1");
    QDir().mkpath(m_machine.path("work"));
    const Ran setUp = shell("git init -b main && git config user.name Ada && "
                            "git config user.email ada@example.org && "
                            "git config merge.diorama.driver 'diorama-cli merge %O %A %B %P' && "
                            "echo '*.diorama merge=diorama' >> .gitattributes && "
                            "git add -A && git commit -m 'Set up'");
    CAPTURE(setUp.said);
    REQUIRE(setUp.code == 0);
}

Ran Repository::shell(const QString& command) const {
    return runIn(m_machine, "/bin/sh", {"-c", "cd work && " + command});
}

void Repository::commit(const Scene& scene) const {
    REQUIRE(writeSceneFile(path(), scene));
    REQUIRE(shell("git add -A && git commit --allow-empty -m Edit").code == 0);
}

void Repository::branch(const Scene& base, const Scene& ours, const Scene& theirs) const {
    commit(base);
    REQUIRE(shell("git checkout -b other").code == 0);
    commit(theirs);
    REQUIRE(shell("git checkout main").code == 0);
    commit(ours);
}

Scene Repository::scene() const {
    const Result<Scene> scene = readSceneAlone(path());
    REQUIRE(scene);
    return *scene;
}

} // namespace diorama::test
