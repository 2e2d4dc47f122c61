// Linked into every program of the `thread` preset, so that TSan can follow a Qt that was built without it.
#include <cstdarg>
#include <dlfcn.h>
#include <linux/sched.h>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the runtime chose these names.

/// TSan cannot see the futexes that guard Qt's queues and event loop. Our own code is still checked.
extern "C" const char* __tsan_default_suppressions() {
    return "called_from_lib:libQt6Core.so.6\ncalled_from_lib:libglib-2.0.so.0\n";
}

// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

/// QProcess lends the child our memory. TSan takes that for a fork, and so ruins its record of this thread.
extern "C" int clone(int (*start)(void*), void* stack, int flags, void* argument, ...) noexcept {
    va_list rest;
    va_start(rest, argument);
    int* const descriptor = va_arg(rest, int*);
    va_end(rest);
    const auto next = reinterpret_cast<decltype(&clone)>(::dlsym(RTLD_NEXT, "clone"));
    return next(start, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, descriptor, nullptr, nullptr);
}
