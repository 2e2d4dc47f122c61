#include "core/os/CrashMessage.h"

#include "core/os/CommandLine.h"

#include <QCoreApplication>

#include <array>
#include <csignal>
#include <unistd.h>

namespace diorama {
namespace {

QByteArray lastWords;

void sayLastWords(int /*signal*/) {
    [[maybe_unused]] const auto written =
        ::write(STDERR_FILENO, lastWords.constData(), size_t(lastWords.size()));
    ::_exit(badUsageExitCode);
}

void handleCrashes(void (*handler)(int)) {
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = SA_ONSTACK;
    for (int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT}) {
        ::sigaction(number, &action, nullptr);
    }
}

} // namespace

CrashMessage::CrashMessage(const QString& message) {
    lastWords = QString(QCoreApplication::applicationName() + ": " + message + u'\n').toLocal8Bit();
    // The crash may be that the stack has run out.
    static std::array<char, 65536> spareStack;
    const stack_t stack{.ss_sp = spareStack.data(), .ss_size = spareStack.size()};
    ::sigaltstack(&stack, nullptr);
    handleCrashes(sayLastWords);
}

CrashMessage::~CrashMessage() {
    handleCrashes(SIG_DFL);
}

} // namespace diorama
