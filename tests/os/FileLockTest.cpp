#include "core/os/FileLock.h"
#include "tests/support/Catch.h"

#include <QProcess>
#include <QTemporaryDir>

#include <csignal>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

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
        CHECK(second.error().contains("another instance"));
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
    QProcess child;
    {
        const auto lock = FileLock::tryAcquire(path);
        REQUIRE(lock);
        child.start("cat", QStringList());
        child.write("running\n");
        REQUIRE(child.waitForReadyRead());
    }
    CHECK(!FileLock::isHeld(path));
    child.closeWriteChannel();
    CHECK(child.waitForFinished());
}

TEST_CASE("a frozen process keeps its lock, and a killed one loses it") {
    const QTemporaryDir folder;
    const QString path = folder.filePath("lock");
    const pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0) {
        const auto lock = FileLock::tryAcquire(path);
        raise(SIGSTOP);
        _exit(0);
    }
    waitpid(child, nullptr, WUNTRACED);
    CHECK(FileLock::isHeld(path));
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    CHECK(!FileLock::isHeld(path));
}
