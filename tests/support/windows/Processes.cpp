#include "tests/support/Processes.h"

#include "tests/support/Catch.h"

#include <qt_windows.h>

#include <span>
#include <vector>
// clang-format off
#include <winsock2.h>
#include <ws2ipdef.h>
#include <iphlpapi.h>
// clang-format on

// No header declares these, but debuggers have used them since Windows XP.
extern "C" LONG NTAPI NtSuspendProcess(HANDLE process);
extern "C" LONG NTAPI NtResumeProcess(HANDLE process);

namespace diorama::test {
namespace {

std::shared_ptr<void> handleOf(const QProcess& process) {
    return {::OpenProcess(PROCESS_ALL_ACCESS, FALSE, DWORD(process.processId())), ::CloseHandle};
}

/// Windows closes it when the test program ends, and then ends all that is in it.
HANDLE jobOfChildren() {
    static HANDLE job = [] {
        HANDLE made = ::CreateJobObjectW(nullptr, nullptr);
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        ::SetInformationJobObject(made, JobObjectExtendedLimitInformation, &limits, sizeof limits);
        return made;
    }();
    return job;
}

template <typename Table>
qsizetype listenersIn(ULONG family) {
    std::vector<DWORD> words(1 << 18);
    auto size = DWORD(words.size() * sizeof(DWORD));
    REQUIRE(::GetExtendedTcpTable(words.data(), &size, FALSE, family, TCP_TABLE_OWNER_PID_ALL, 0) ==
            NO_ERROR);
    const auto* table = reinterpret_cast<const Table*>(words.data());
    return std::ranges::count_if(std::span(&table->table[0], table->dwNumEntries), [](const auto& row) {
        return row.dwState == MIB_TCP_STATE_LISTEN && row.dwOwningPid == ::GetCurrentProcessId();
    });
}

} // namespace

void startAsChild(QProcess& process, const QString& program, const QStringList& arguments) {
    process.start(program + ".exe", arguments);
    if (process.processId() > 0) {
        ::AssignProcessToJobObject(jobOfChildren(), handleOf(process).get());
    }
}

void freezeProcess(const QProcess& process) {
    REQUIRE(::NtSuspendProcess(handleOf(process).get()) == 0);
}

void thawProcess(const QProcess& process) {
    REQUIRE(::NtResumeProcess(handleOf(process).get()) == 0);
}

qsizetype socketsListening() {
    return listenersIn<MIB_TCPTABLE_OWNER_PID>(AF_INET) + listenersIn<MIB_TCP6TABLE_OWNER_PID>(AF_INET6);
}

} // namespace diorama::test
