// With `--child` this program takes commands from its standard input, and answers each with a line. Otherwise
// it runs the tests.
#include "core/os/CrashMessage.h"
#include "core/os/FileLock.h"
#include "core/os/InputLines.h"
#include "core/os/LocalSockets.h"
#include "core/os/StopSignals.h"
#include "tests/support/RunTests.h"

#include <csignal>

int main(int argc, char** argv) {
    using namespace diorama;
    if (argc != 2 || qstrcmp(argv[1], "--child") != 0) {
        return test::runTests<QCoreApplication>(argc, argv);
    }
    const QCoreApplication application(argc, argv);
    prepareStandardStreams();
    const StopSignals stopSignals;
    QObject::connect(&stopSignals, &StopSignals::stopRequested, [] { QCoreApplication::exit(7); });
    InputLines input;
    Result<FileLock> lock = failure("none");
    LocalListener listener;
    const auto obey = [&] {
        while (const auto line = input.take()) {
            const QString command = QString::fromUtf8(line->value());
            const QString path = command.section(u' ', 1);
            if (command.startsWith("lock ")) {
                lock = FileLock::tryAcquire(path);
            } else if (command.startsWith("listen ")) {
                std::ignore = listener.listen(path);
            } else if (command == "crash") {
                const CrashMessage crash("last words");
                std::abort();
            }
            writeStandardOutput(line->value() + '\n');
        }
        if (input.hasEnded()) {
            QCoreApplication::exit(0);
        }
    };
    QObject::connect(&input, &InputLines::arrived, obey);
    obey();
    return QCoreApplication::exec();
}
