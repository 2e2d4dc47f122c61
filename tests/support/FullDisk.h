// While one lives, no file that this process or a new child writes can grow past a size. It needs no root.
// Windows has no such limit, so a case that uses this has the tag [posix].
#pragma once

#include <QScopeGuard>

#include <functional>

namespace diorama::test {

class FullDisk {
public:
    explicit FullDisk(quint64 bytes) : m_undo(limitFiles(bytes)) {}

private:
    /// Returns what lifts the limit.
    static std::function<void()> limitFiles(quint64 bytes);

    QScopeGuard<std::function<void()>> m_undo;
};

} // namespace diorama::test
