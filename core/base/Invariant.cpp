#include "core/base/Invariant.h"

#include <mutex>
#include <vector>

namespace diorama {
namespace {

std::mutex invariantMutex;
std::vector<const InvariantWatcher::Handler*> invariantHandlers;

} // namespace

void reportBrokenInvariant(const char* rule) {
    const std::lock_guard lock(invariantMutex);
    if (invariantHandlers.empty()) {
        qFatal("Diorama has a bug. This invariant is broken: %s", rule);
    }
    for (const InvariantWatcher::Handler* handler : invariantHandlers) {
        (*handler)(rule);
    }
}

InvariantWatcher::InvariantWatcher(Handler handler) : m_handler(std::move(handler)) {
    const std::lock_guard lock(invariantMutex);
    invariantHandlers.push_back(&m_handler);
}

InvariantWatcher::~InvariantWatcher() {
    const std::lock_guard lock(invariantMutex);
    std::erase(invariantHandlers, &m_handler);
}

} // namespace diorama
