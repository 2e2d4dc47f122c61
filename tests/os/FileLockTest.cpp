#include "core/os/FileLock.h"
#include "core/os/Files.h"
#include "tests/os/Child.h"
#include "tests/support/Catch.h"

#include <QDir>

#include <thread>

using namespace diorama;

TEST_CASE("a lock excludes others until it is destroyed, wherever it has moved") {
    const QTemporaryDir folder;
    const QString path = folder.filePath("lock");
    CHECK(!FileLock::isHeld(path));
    {
        auto first = FileLock::tryAcquire(path);
        REQUIRE(first);
        const FileLock moved = std::move(*first);
        first = failure("moved");

        CHECK(FileLock::isHeld(path));
        const auto second = FileLock::tryAcquire(path);
        REQUIRE(!second);
        CHECK(second.error().contains("another copy of Diorama"));
    }
    CHECK(!FileLock::isHeld(path));
    CHECK(FileLock::tryAcquire(path));
}

TEST_CASE("a lock in a missing folder fails with its path") {
    const QTemporaryDir folder;
    const auto lock = FileLock::tryAcquire(folder.filePath("missing/lock"));
    REQUIRE(!lock);
    CHECK(lock.error().contains("missing/lock"));
}

TEST_CASE("looking at a lock never keeps anyone from taking it") {
    const QTemporaryDir folder;
    const QString path = folder.filePath("lock");
    const std::jthread looker([&](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            FileLock::isHeld(path);
        }
    });
    int taken = 0;
    while (taken < 5000 && FileLock::tryAcquire(path)) {
        ++taken;
    }
    CHECK(taken == 5000);
}

TEST_CASE("a child program does not keep its parent's lock") {
    const QTemporaryDir folder;
    const QString path = folder.filePath("lock");
    std::optional<test::Child> child;
    {
        const auto lock = FileLock::tryAcquire(path);
        REQUIRE(lock);
        child.emplace().tell("hello");
    }
    CHECK(!FileLock::isHeld(path));
    child->tell("still running");
}

TEST_CASE("a frozen process keeps its lock, and a killed one loses it") {
    const QTemporaryDir folder;
    const QString path = folder.filePath("lock");
    test::Child child;
    child.tell("lock " + path);
    child.freeze();
    CHECK(FileLock::isHeld(path));
    CHECK(!FileLock::tryAcquire(path));
    child.crash();
    CHECK(!FileLock::isHeld(path));
}

TEST_CASE("a locked file can be written, read and removed") {
    const QTemporaryDir folder;
    const QString path = folder.filePath("lock");
    {
        const auto lock = FileLock::tryAcquire(path);
        REQUIRE(lock);
        REQUIRE(appendToFile(path, "studio"));
        CHECK(readFile(path, 100).value() == "studio");
        CHECK(QFile::remove(path));
    }
    CHECK(!QFile::exists(path));
}

TEST_CASE("a lock goes with its folder, which never replaces another lock's") {
    const QTemporaryDir top;
    const auto claim = [&](const QString& draft) {
        REQUIRE(QDir(top.path()).mkdir(draft));
        return FileLock::renameFolder(FileLock::tryAcquire(top.filePath(draft + "/lock")).value(),
                                      top.filePath("1"));
    };
    const auto first = claim("ada");
    REQUIRE(first);
    CHECK(first->path() == top.filePath("1/lock"));
    CHECK(FileLock::isHeld(first->path()));
    CHECK(!claim("ben"));
}
