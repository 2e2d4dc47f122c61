// Runs a program's tests on a "machine" of their own, so that they never touch the user's rooms or settings.
#pragma once

#include <QCoreApplication>

#include <memory>

namespace diorama::test {

using MakeApplication = std::unique_ptr<QCoreApplication> (*)(int& argc, char** argv);

int runTests(int argc, char** argv, MakeApplication makeApplication);

/// A folder whose tests need another application than QCoreApplication calls this from a `main` of its own.
template <typename Application>
int runTests(int argc, char** argv) {
    return runTests(argc, argv, [](int& count, char** words) -> std::unique_ptr<QCoreApplication> {
        return std::make_unique<Application>(count, words);
    });
}

} // namespace diorama::test
