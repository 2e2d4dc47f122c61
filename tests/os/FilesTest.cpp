#include "core/os/Files.h"
#include "core/os/BusyFiles.h"
#include "core/os/FileStatus.h"
#include "core/os/FolderWatch.h"
#include "core/os/Paths.h"
#include "tests/support/Catch.h"
#include "tests/support/Eventually.h"

#include <QDir>
#include <QTemporaryDir>

#include <future>

using namespace diorama;

TEST_CASE("files work under a path of over 260 characters, in any script") {
    const QTemporaryDir top;
    const QString folder = top.filePath(QString(QString(60, u'木') + u'/').repeated(5) + "Küche");
    REQUIRE(QDir().mkpath(folder));
    const QString path = folder + "/町.diorama";
    const QString before = comparablePath(path);
    REQUIRE(replaceFile(path, "old"));
    REQUIRE(replaceFile(path, "one\r\n"));
    REQUIRE(appendToFile(path, "two\n"));
    CHECK(readFile(path, 100).value() == "one\r\ntwo\n");
    CHECK(statusOf(path).value().bytes == 9);
    CHECK(comparablePath(folder + "/../Küche/町.diorama") == before);
    CHECK(isSameFile(realPathOf(path), path));

    const auto entries = entriesOfFolder(folder).value();
    REQUIRE(entries.size() == 1);
    CHECK(entries.first().name == "町.diorama");
    CHECK(removeFile(path));
    CHECK(removeFile(path));
    CHECK(entriesOfFolder(folder).value().isEmpty());
    CHECK(!entriesOfFolder(path));
}

TEST_CASE("a file is replaced although someone has it open at first") {
    const QTemporaryDir folder;
    const QString path = folder.filePath("town.diorama");
    REQUIRE(replaceFile(path, "old"));
    QFile scanner(path);
    REQUIRE(scanner.open(QIODevice::ReadOnly));
    auto saving = std::async(std::launch::async, [&] { return replaceFile(path, "new"); });
    // On Linux it is done at once. On Windows it goes on trying.
    saving.wait_for(std::chrono::milliseconds(50));
    CHECK(scanner.readAll() == "old");
    scanner.close();
    CHECK(saving.get());
    CHECK(readFile(path, 100).value() == "new");
    CHECK(entriesOfFolder(folder.path()).value().size() == 1);
}

TEST_CASE("a watch tells of a file that is written over in place, in any folder that was added") {
    const QTemporaryDir top;
    REQUIRE(QDir(top.path()).mkdir("inner"));
    const QString path = top.filePath(GENERATE("crate.obj", "inner/crate.obj"));
    REQUIRE(replaceFile(path, "old"));
    bool hasChanged = false;
    FolderWatch watch([&] { hasChanged = true; });
    REQUIRE(watch.add(top.path()));
    REQUIRE(watch.add(top.filePath("inner")));
    watch.dropOthers();
    REQUIRE(appendToFile(path, "more"));
    CHECK(test::eventually([&] { return hasChanged; }));
}

TEST_CASE("a path on another machine is never taken for one on this") {
    CHECK(localRootOf("//server/share/wood.png").isEmpty());
    CHECK(localRootOf("textures/wood.png").isEmpty());
    CHECK(localRootOf(QDir::tempPath()) == QDir::tempPath().first(QDir::tempPath().indexOf(u'/') + 1));
}
