#include "core/os/Paths.h"
#include "core/os/Files.h"
#include "tests/support/Catch.h"

#include <QTemporaryDir>

using namespace diorama;

TEST_CASE("letter case and the kind of slash make no other file") {
    const QTemporaryDir folder;
    const QString path = folder.filePath("Town.diorama");
    if (GENERATE(false, true)) {
        REQUIRE(replaceFile(path, "scene"));
    }
    CHECK(comparablePath(path) == comparablePath(QDir::toNativeSeparators(path).toUpper()));
}

TEST_CASE("nothing is saved under a device's name, or into a stream of another file") {
    const QTemporaryDir folder;
    CHECK(!replaceFile(folder.filePath(GENERATE("con.diorama", "town.diorama:hidden", "what?.diorama")),
                       "scene"));
    CHECK(entriesOfFolder(folder.path()).value().isEmpty());
}

TEST_CASE("a path out of someone's file names no drive, device or other machine") {
    CHECK(storablePath("//server/../C:/aux.png") == "server/../C_/_aux.png");
    CHECK(storablePath(R"(\\server\share)") == "__server_share");
}
