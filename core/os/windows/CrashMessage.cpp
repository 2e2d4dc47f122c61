#include "core/os/CrashMessage.h"

#include "core/os/CommandLine.h"
#include "core/os/windows/Win32.h"

#include <QCoreApplication>

#include <csignal>

namespace diorama {
namespace {

QByteArray lastWords;
LPTOP_LEVEL_EXCEPTION_FILTER usualCrashFilter = nullptr;

// The heap may be damaged, so this allocates nothing.
void sayLastWords(int /*signal*/) {
    DWORD written = 0;
    ::WriteFile(::GetStdHandle(STD_ERROR_HANDLE), lastWords.constData(), DWORD(lastWords.size()), &written,
                nullptr);
    ::TerminateProcess(::GetCurrentProcess(), badUsageExitCode);
}

LONG WINAPI handleCrash(EXCEPTION_POINTERS* /*exception*/) {
    sayLastWords(0);
    return EXCEPTION_EXECUTE_HANDLER;
}

} // namespace

CrashMessage::CrashMessage(const QString& message) {
    lastWords = QString(QCoreApplication::applicationName() + ": " + message + u'\n').toUtf8();
    // The crash may be that the stack has run out.
    ULONG spareStackBytes = 65536;
    ::SetThreadStackGuarantee(&spareStackBytes);
    usualCrashFilter = ::SetUnhandledExceptionFilter(handleCrash);
    std::signal(SIGABRT, sayLastWords);
}

CrashMessage::~CrashMessage() {
    ::SetUnhandledExceptionFilter(usualCrashFilter);
    std::signal(SIGABRT, SIG_DFL);
}

} // namespace diorama
