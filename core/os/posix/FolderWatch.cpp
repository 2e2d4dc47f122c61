#include "core/os/FolderWatch.h"

#include "core/os/Descriptor.h"

#include <QFile>
#include <QSet>
#include <QSocketNotifier>

#include <array>
#include <cerrno>
#include <cstring>
#include <sys/inotify.h>
#include <unistd.h>

namespace diorama {

struct FolderWatch::State {
    void read() const;

    std::function<void()> changed;
    Descriptor events{::inotify_init1(IN_NONBLOCK | IN_CLOEXEC)};
    QSocketNotifier notifier{QSocketNotifier::Read};
    QSet<int> earlier;
    QSet<int> added;
};

FolderWatch::FolderWatch(std::function<void()> changed) : m_state(std::make_unique<State>()) {
    m_state->changed = std::move(changed);
    if (QSocketNotifier& notifier = m_state->notifier; m_state->events.isOpen()) {
        notifier.setSocket(m_state->events.number());
        notifier.setEnabled(true);
        QObject::connect(&notifier, &QSocketNotifier::activated, &notifier, [this] { m_state->read(); });
    }
}

FolderWatch::~FolderWatch() = default;

bool FolderWatch::add(const QString& folder) {
    constexpr quint32 wanted =
        IN_CLOSE_WRITE | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE | IN_DELETE_SELF | IN_MOVE_SELF;
    const int watch =
        ::inotify_add_watch(m_state->events.number(), QFile::encodeName(folder).constData(), wanted);
    if (watch < 0) {
        return errno == EACCES || errno == ENOENT;
    }
    m_state->added.insert(watch);
    return true;
}

void FolderWatch::dropOthers() {
    for (int watch : m_state->earlier - m_state->added) {
        ::inotify_rm_watch(m_state->events.number(), watch);
    }
    m_state->earlier = std::exchange(m_state->added, {});
}

void FolderWatch::State::read() const {
    std::array<char, 16384> bytes;
    const ssize_t size = ::read(events.number(), bytes.data(), bytes.size());
    bool matters = false;
    for (size_t start = 0; ssize_t(start) < size;) {
        inotify_event event;
        std::memcpy(&event, &bytes[start], sizeof event);
        const bool isHidden = event.len > 0 && bytes[start + sizeof event] == '.';
        matters |= !isHidden && event.mask != IN_IGNORED;
        start += sizeof event + event.len;
    }
    if (matters) {
        changed();
    }
}

} // namespace diorama
