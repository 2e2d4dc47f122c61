#include "core/os/StopSignals.h"

#include "core/os/Descriptor.h"

#include <QSocketNotifier>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <sys/eventfd.h>

namespace diorama {
namespace {

// A signal handler takes no argument of ours, and may do little more than write to a descriptor.
std::atomic<int> stopCounter = -1;

void countStop(int /*signal*/) {
    const int interruptedError = errno;
    ::eventfd_write(stopCounter, 1);
    errno = interruptedError;
}

void handleStopsWith(void (*handler)(int)) {
    std::signal(SIGTERM, handler);
    std::signal(SIGINT, handler);
}

} // namespace

struct StopSignals::State {
    Descriptor counter{::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)};
};

StopSignals::StopSignals(QObject* parent) : QObject(parent), m_state(std::make_unique<State>()) {
    auto* notifier = new QSocketNotifier(m_state->counter.number(), QSocketNotifier::Read, this);
    connect(notifier, &QSocketNotifier::activated, this, [this] {
        eventfd_t count = 0;
        if (::eventfd_read(m_state->counter.number(), &count) == 0) {
            emit stopRequested();
        }
    });
    stopCounter = m_state->counter.number();
    handleStopsWith(countStop);
    std::signal(SIGPIPE, SIG_IGN);
}

StopSignals::~StopSignals() {
    handleStopsWith(SIG_DFL);
}

} // namespace diorama
