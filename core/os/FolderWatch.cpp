#include "core/os/FolderWatch.h"

#include <QFile>

#include <array>
#include <cerrno>
#include <cstring>
#include <sys/inotify.h>
#include <unistd.h>

namespace diorama {

FolderWatch::FolderWatch(std::function<void()> changed)
    : m_changed(std::move(changed)), m_events(::inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
    if (m_events.isOpen()) {
        m_notifier.setSocket(m_events.number());
        m_notifier.setEnabled(true);
        QObject::connect(&m_notifier, &QSocketNotifier::activated, &m_notifier, [this] { read(); });
    }
}

bool FolderWatch::add(const QString& folder) {
    constexpr quint32 wanted =
        IN_CLOSE_WRITE | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE | IN_DELETE_SELF | IN_MOVE_SELF;
    const int watch = ::inotify_add_watch(m_events.number(), QFile::encodeName(folder).constData(), wanted);
    if (watch < 0) {
        return errno == EACCES || errno == ENOENT;
    }
    m_added.insert(watch);
    return true;
}

void FolderWatch::dropOthers() {
    for (int watch : m_earlier - m_added) {
        ::inotify_rm_watch(m_events.number(), watch);
    }
    m_earlier = std::exchange(m_added, {});
}

void FolderWatch::read() {
    std::array<char, 16384> bytes;
    const ssize_t size = ::read(m_events.number(), bytes.data(), bytes.size());
    bool matters = false;
    for (size_t start = 0; ssize_t(start) < size;) {
        inotify_event event;
        std::memcpy(&event, &bytes[start], sizeof event);
        const bool isHidden = event.len > 0 && bytes[start + sizeof event] == '.';
        matters |= !isHidden && event.mask != IN_IGNORED;
        start += sizeof event + event.len;
    }
    if (matters) {
        m_changed();
    }
}

} // namespace diorama
