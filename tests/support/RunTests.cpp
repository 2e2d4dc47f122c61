#define CATCH_CONFIG_RUNNER
#include "tests/support/Catch.h"

#include "tests/support/RunTests.h"

#include <QDir>
#include <QTemporaryDir>

namespace diorama::test {

int runTests(int argc, char** argv, MakeApplication makeApplication) {
    const QTemporaryDir machine(QDir::temp().filePath("dio"));
    for (const char* name : {"XDG_RUNTIME_DIR", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"}) {
        const QString folder = machine.filePath(QString(name).mid(4, 3).toLower());
        QDir().mkdir(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        qputenv(name, QFile::encodeName(folder));
    }
    // No room is announced or looked for, by the tests or by the programs that they start.
    qputenv("DIORAMA_INTERFACES", "none");
    const auto application = makeApplication(argc, argv);
    return Catch::Session().run(argc, argv);
}

} // namespace diorama::test
