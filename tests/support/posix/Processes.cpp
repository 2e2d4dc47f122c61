#include "tests/support/Processes.h"

#include "tests/support/Catch.h"
#include "tests/support/Eventually.h"

#include <QDir>
#include <QSet>

#include <csignal>
#include <sys/prctl.h>

namespace diorama::test {
namespace {

void sendSignal(const QProcess& process, int number) {
    REQUIRE(process.processId() > 0);
    ::kill(pid_t(process.processId()), number);
}

} // namespace

void startAsChild(QProcess& process, const QString& program, const QStringList& arguments) {
    process.setChildProcessModifier([] { ::prctl(PR_SET_PDEATHSIG, SIGKILL); });
    process.start(program, arguments);
}

void freezeProcess(const QProcess& process) {
    sendSignal(process, SIGSTOP);
    REQUIRE(eventually([&] {
        QFile status(QString("/proc/%1/status").arg(process.processId()));
        return status.open(QIODevice::ReadOnly) && status.readAll().contains("(stopped)");
    }));
}

void thawProcess(const QProcess& process) {
    sendSignal(process, SIGCONT);
}

qsizetype socketsListening() {
    QSet<QByteArray> listening;
    for (const char* path : {"/proc/net/tcp", "/proc/net/tcp6"}) {
        QFile table(path);
        for (const QByteArray& line :
             (table.open(QFile::ReadOnly) ? table.readAll() : QByteArray()).split('\n')) {
            if (const QByteArrayList words = line.simplified().split(' '); words.value(3) == "0A") {
                listening.insert("socket:[" + words.value(9) + "]");
            }
        }
    }
    return std::ranges::count_if(
        QDir("/proc/self/fd").entryInfoList(QDir::System | QDir::Files), [&](const QFileInfo& descriptor) {
            return listening.contains(QFileInfo(descriptor.symLinkTarget()).fileName().toLatin1());
        });
}

} // namespace diorama::test
