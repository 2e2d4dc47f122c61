#include "tests/support/Programs.h"

#include "tests/support/Catch.h"

#include <QCoreApplication>
#include <QDirIterator>

namespace diorama::test {

Machine::Machine()
    : environment(QProcessEnvironment::systemEnvironment()), m_folder(QDir::temp().filePath("dio")) {
    for (const char* name : {"XDG_RUNTIME_DIR", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"}) {
        environment.insert(name, m_folder.path());
    }
    // Tests read the programs' messages.
    environment.insert("LC_ALL", "C.UTF-8");
    environment.remove("LANGUAGE");
    environment.remove("DIORAMA_ROOM");
}

QStringList Machine::files(const QString& pattern) const {
    QStringList paths;
    for (QDirIterator file(m_folder.path(), {pattern}, QDir::Files | QDir::Hidden,
                           QDirIterator::Subdirectories);
         file.hasNext();) {
        paths.append(file.next());
    }
    return paths;
}

Program::Program(const QString& name, const QStringList& arguments, const Machine* machine) {
    if (machine) {
        setProcessEnvironment(machine->environment);
        setWorkingDirectory(machine->path("."));
    }
    const QDir programs(qEnvironmentVariable("DIORAMA_PROGRAMS", QCoreApplication::applicationDirPath()));
    startAsChild(*this, programs.absoluteFilePath(name), arguments);
    if (!waitForStarted()) {
        FAIL("cannot start " << program().toStdString());
    }
}

Program::~Program() {
    crash();
}

void Program::crash() {
    kill();
    waitForFinished();
}

int Program::result() {
    const bool hasEnded = eventually([&] { return state() == NotRunning; });
    return hasEnded && exitStatus() == NormalExit ? exitCode() : -1;
}

int Program::stop() {
    terminate();
    return result();
}

RelayProgram::RelayProgram(const QStringList& arguments) : Program("diorama-relay", arguments) {}

QUrl RelayProgram::url() {
    if (m_url.isEmpty()) {
        eventually([&] { return canReadLine() || state() == NotRunning; });
        m_url = QUrl(readLine().trimmed().split(' ').last());
        CAPTURE(errors());
        REQUIRE(m_url.port() > 0);
    }
    return m_url;
}

} // namespace diorama::test
