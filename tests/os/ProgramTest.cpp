#include "core/os/CommandLine.h"
#include "tests/os/Child.h"

using namespace diorama;
using namespace diorama::test;

TEST_CASE("standard input and output carry every byte as it is") {
    // Windows' text mode would end the input at 0x1a, drop the \r and put another before each \n.
    const QByteArray lines = "K\xc3\xbc \xe6\x9c\xa8\r\n\x1a\n" + QByteArray(200'000, 'x') + "\nno end";
    Child child;
    child.write(lines);
    child.closeWriteChannel();
    CHECK(child.result() == 0);
    CHECK(child.readAll() == lines + '\n');
}

TEST_CASE("a program that is asked to stop does so from its event loop") {
    Child child;
    child.tell("hello");
    CHECK(child.stop() == 7);
}

TEST_CASE("a crash in a parser ends the program with a message") {
    Child child;
    child.write("crash\n");
    CHECK(child.result() == badUsageExitCode);
    CHECK(child.errors().contains("last words"));
}
