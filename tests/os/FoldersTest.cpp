#include "core/os/Folders.h"
#include "tests/support/Catch.h"

#include <QCoreApplication>
#include <QFileInfo>

using namespace diorama;

TEST_CASE("folders follow XDG, whatever the program is called") {
    QCoreApplication::setApplicationName("some other name");
    const auto data = dataFolder("journals/studio");
    const auto runtime = runtimeFolder("seats");
    REQUIRE(data);
    REQUIRE(runtime);
    CHECK(*data == qEnvironmentVariable("XDG_DATA_HOME") + "/diorama/journals/studio");
    CHECK(*runtime == qEnvironmentVariable("XDG_RUNTIME_DIR") + "/diorama/seats");
}

TEST_CASE("folders are closed to other users", "[posix]") {
    const auto data = dataFolder("journals/studio");
    const auto runtime = runtimeFolder("seats");
    REQUIRE((data && runtime));
    constexpr int groupAndOthers = 0x77;
    for (const QString& path : {*data, QFileInfo(*data).path(), *runtime, QFileInfo(*runtime).path()}) {
        CHECK((QFileInfo(path).permissions().toInt() & groupAndOthers) == 0);
    }
}

TEST_CASE("a file in a folder's place is named as the cause") {
    QFile file(dataFolder({}).value() + "/blocked");
    REQUIRE(file.open(QFile::WriteOnly));
    for (const char* name : {"blocked", "blocked/deeper"}) {
        const auto folder = dataFolder(name);
        REQUIRE(!folder);
        CHECK(folder.error().contains(file.fileName()));
    }
}
