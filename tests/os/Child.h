// The test program as a second process, which obeys the commands in `main.cpp`.
#pragma once

#include "tests/support/Catch.h"
#include "tests/support/Programs.h"

#include <QCoreApplication>

namespace diorama::test {

class Child : public Program {
public:
    Child() : Program(QCoreApplication::applicationDirPath() + "/tests_os", {"--child"}) {}

    /// Returns once it is done.
    void tell(const QString& command) {
        write(command.toUtf8() + '\n');
        REQUIRE(eventually([this] { return canReadLine(); }));
        REQUIRE(readLine() == command.toUtf8() + '\n');
    }
};

} // namespace diorama::test
