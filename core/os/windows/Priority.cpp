#include "core/os/Priority.h"

#include "core/os/windows/Win32.h"

#include <thread>
#include <tlhelp32.h>

namespace diorama {
namespace {

Handle openParentProcess() {
    const Handle processes = ownHandle(::CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0));
    PROCESSENTRY32W process{.dwSize = sizeof process};
    for (BOOL isFound = ::Process32FirstW(processes.get(), &process); isFound;
         isFound = ::Process32NextW(processes.get(), &process)) {
        if (process.th32ProcessID == ::GetCurrentProcessId()) {
            return ownHandle(::OpenProcess(SYNCHRONIZE, FALSE, process.th32ParentProcessID));
        }
    }
    return nullptr;
}

} // namespace

// Windows' own background mode can starve a thread that holds a lock, or that must show that it is alive.
void workInBackground() {
    ::SetThreadPriority(::GetCurrentThread(), THREAD_PRIORITY_LOWEST);
}

// Windows ends no process for want of memory: it is the one that asks for more that fails.
void becomeExpendable() {
    if (Handle parent = openParentProcess()) {
        std::thread([starter = std::move(parent)] {
            ::WaitForSingleObject(starter.get(), INFINITE);
            ::TerminateProcess(::GetCurrentProcess(), EXIT_FAILURE);
        }).detach();
    }
}

} // namespace diorama
